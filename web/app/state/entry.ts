import { isOnBoard, PASS } from '../../board/notation';
import type { Point } from '../../engine/types';
import type { Texts } from '../i18n/english';
import type { Position } from '../model/position';
import type { Context } from './context';

/** Whatever takes the moves in a view. */
export interface MoveTaker {
  /** Settles as soon as the stone is down, or with the reason why it is not. */
  place(move: Point): Promise<string | null>;
}

/** What is wrong with a move under any rule. */
export function misplacement(
  move: Point,
  { size, stones }: Position,
  { board }: Texts,
): string | null {
  if (move !== PASS && !isOnBoard(move, size)) return board.noPoint(move);
  return stones.has(move) ? board.occupied(move) : null;
}

/** The one way in for moves from the mouse, a finger or the keyboard. */
export class Entry {
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly taker: () => MoveTaker | null,
  ) {}

  /** Plays them one at a time, after any earlier ones, and stops at the first that is refused. */
  enter(...moves: Point[]): void {
    const taker = this.taker();
    if (!taker) return;
    const entered = this.latest.then(() => this.place(taker, moves));
    this.context.run(entered);
    this.latest = entered.catch(() => {});
  }

  private async place(taker: MoveTaker, moves: Point[]): Promise<void> {
    for (const [i, move] of moves.entries()) {
      const refusal = await taker.place(move);
      if (refusal === null) continue;
      const { notPlayed } = this.context.texts.board;
      return this.context.tell(moves.length > 1 ? notPlayed(refusal, moves.slice(i)) : refusal);
    }
  }
}
