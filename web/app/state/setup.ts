import { signal } from '@preact/signals';
import { isOnBoard, parseSize } from '../../board/notation';
import type { Color, Point, PositionDocument } from '../../engine/types';
import { type Position, pointsOf } from '../model/position';
import type { Context } from './context';
import { OpenGame } from './open-game';

export type Brush = Color | 'erase';

/** The free set-up of a position. */
export class Setup {
  /** Null unless a set-up is in progress. */
  readonly draft = signal<OpenGame | null>(null);
  readonly brush = signal<Brush>('black');

  constructor(private readonly context: Context) {}

  begin({ stones, turn, document: { rule, size } }: Position): void {
    const [black, white] = [pointsOf(stones, 'black'), pointsOf(stones, 'white')];
    this.draft.value = OpenGame.at(this.context, { rule, size, black, white, turn });
  }

  end(): void {
    this.draft.value = null;
  }

  /** Stones that a smaller board has no room for are taken off. */
  change(fields: Partial<PositionDocument>): void {
    if (!this.draft.value) return;
    const next = { ...this.draft.value.position.value.document, ...fields };
    const fitting = (points: Point[]) => points.filter((at) => isOnBoard(at, parseSize(next.size)));
    const position = { ...next, black: fitting(next.black), white: fitting(next.white) };
    this.draft.value = OpenGame.at(this.context, position);
  }

  /** Painting a stone with its own colour takes it off. */
  paint(point: Point): void {
    if (!this.draft.value) return;
    const stones = new Map(this.draft.value.position.value.stones);
    const brush = this.brush.value;
    if (brush === 'erase' || stones.get(point)?.color === brush) stones.delete(point);
    else stones.set(point, { color: brush });
    this.change({ black: pointsOf(stones, 'black'), white: pointsOf(stones, 'white') });
  }
}
