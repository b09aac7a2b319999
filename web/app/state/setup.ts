import { signal } from '@preact/signals';
import { isOnBoard, parseSize } from '../../board/notation';
import type { Color, Point, PositionDocument } from '../../engine/types';
import { pointsOf } from '../model/position';
import type { Context } from './context';
import type { MoveTaker } from './entry';
import { History } from './history';
import { OpenGame } from './open-game';

export type Brush = Color | 'erase';

/** The free set-up of a position. */
export class Setup implements MoveTaker {
  /** Null unless a set-up is in progress. */
  readonly draft = signal<OpenGame | null>(null);
  readonly brush = signal<Brush>('black');
  history = new History();

  constructor(private readonly context: Context) {}

  begin(position: PositionDocument): void {
    this.history = new History();
    this.draft.value = OpenGame.at(this.context, position);
  }

  end(): void {
    this.draft.value = null;
  }

  /** Stones that a smaller board has no room for are taken off. */
  change(fields: Partial<PositionDocument>): void {
    const before = this.draft.value;
    if (!before) return;
    const next = { ...before.position.value.document, ...fields };
    const fitting = (points: Point[]) => points.filter((at) => isOnBoard(at, parseSize(next.size)));
    const position = { ...next, black: fitting(next.black), white: fitting(next.white) };
    const show = (draft: OpenGame) => (): void => {
      this.draft.value = draft;
    };
    const redo = show(OpenGame.at(this.context, position));
    this.history.record({ undo: show(before), redo });
    redo();
  }

  /** Painting a stone with its own colour takes it off. */
  async place(point: Point): Promise<string | null> {
    const position = this.draft.value?.position.value;
    if (!position || !isOnBoard(point, position.size))
      return this.context.texts.board.noPoint(point);
    const stones = new Map(position.stones);
    const brush = this.brush.value;
    if (brush === 'erase' || stones.get(point)?.color === brush) stones.delete(point);
    else stones.set(point, { color: brush });
    this.change({ black: pointsOf(stones, 'black'), white: pointsOf(stones, 'white') });
    return null;
  }
}
