import { signal } from '@preact/signals';
import { documentOf, lineFrom, mainMoves } from '../model/game';
import { reviewNote, summaryNote } from '../model/notes';
import type { Context } from './context';
import type { OpenGame } from './open-game';

export const SECONDS_PER_MOVE = { quick: 0.25, deep: 2 };
export type Depth = keyof typeof SECONDS_PER_MOVE;

/** Reviews one game at a time, and writes each move's result into it. */
export class Reviewer {
  readonly job = signal<{ open: OpenGame; depth: Depth } | null>(null);
  /** From 0 to 1. */
  readonly progress = signal(0);

  constructor(private readonly context: Context) {
    context.whenever(
      () => this.job.value,
      ({ open, depth }, abort) => this.review(open, depth, abort),
    );
  }

  canReview(open: OpenGame): boolean {
    return mainMoves(open.game).length > 0 && this.context.engineFits(open.position.value.size);
  }

  start(open: OpenGame, depth: Depth = 'quick'): void {
    if (this.canReview(open)) this.job.value = { open, depth };
  }

  /** False once the main line has changed. */
  isReviewed({ game }: OpenGame): boolean {
    const summary = summaryNote.read(game.root);
    const moves = mainMoves(game);
    return (
      summary?.moves === moves.length &&
      moves.slice(0, summary.reviewed).every((node) => reviewNote.read(node))
    );
  }

  /** Unless the game has its review already. */
  ensure(open: OpenGame): void {
    if (!this.isReviewed(open) && this.job.value?.open !== open) this.start(open);
  }

  stop(): void {
    this.job.value = null;
  }

  private async review(open: OpenGame, depth: Depth, abort: AbortSignal): Promise<void> {
    const { game } = open;
    const moves = mainMoves(game);
    this.progress.value = 0;
    // A whole review stays until a deeper one replaces it.
    if (!this.isReviewed(open))
      open.annotate(() => {
        summaryNote.erase(game.root);
        for (const node of moves) reviewNote.erase(node);
      });
    try {
      const request = {
        game: documentOf(game, lineFrom(game.root)),
        time: Math.max(1, moves.length * SECONDS_PER_MOVE[depth]),
      };
      const { accuracy, turning_point } = await this.context.engine.call(
        'review',
        request,
        abort,
        (move) => {
          const node = moves[move.number - 1];
          if (node) open.annotate(() => reviewNote.write(node, move));
          // The review runs from the last move to the first.
          this.progress.value = 1 - (move.number - 1) / moves.length;
        },
      );
      const reviewed = moves.filter((node) => reviewNote.read(node)).length;
      const summary = { accuracy, turning_point, moves: moves.length, reviewed };
      open.edit(({ root }) => summaryNote.write(root, summary));
    } finally {
      if (!abort.aborted) this.stop();
    }
  }
}
