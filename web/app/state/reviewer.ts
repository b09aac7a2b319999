import { signal } from '@preact/signals';
import type { Point } from '../../engine/types';
import { mainLineDocument, mainMoves } from '../model/game';
import { isError, reviewNote, summaryNote } from '../model/notes';
import { setPlayed } from '../model/played';
import type { Context } from './context';
import type { OpenGame } from './open-game';

export const SECONDS_PER_MOVE = { quick: 0.25, deep: 2 };
export type Depth = keyof typeof SECONDS_PER_MOVE;
export type ShownLine = 'better' | 'follows' | null;

export const MOST_SHOWN_MOVES = 9;

/** Reviews one game at a time, and writes each move's result into it. */
export class Reviewer {
  readonly job = signal<{ open: OpenGame; depth: Depth } | null>(null);
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** Which of an error's lines the board shows. */
  readonly shownLine = signal<ShownLine>('better');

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
    if (!this.canReview(open)) return;
    if (!open.game.end || open.id === null) open.settle((game) => setPlayed(game, true));
    this.job.value = { open, depth };
  }

  /** The moves that are drawn over the current one. The better line starts before it. */
  shownMoves({ node }: OpenGame): Point[] {
    const review = reviewNote.read(node);
    const shown = this.shownLine.value;
    if (!review || !shown || !isError(review.verdict)) return [];
    return (shown === 'better' ? review.better_line : review.line).slice(0, MOST_SHOWN_MOVES);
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
        game: mainLineDocument(game),
        time: Math.max(1, moves.length * SECONDS_PER_MOVE[depth]),
      };
      const { accuracy, turning_point, choices } = await this.context.engine.call(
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
      const summary = { accuracy, turning_point, choices, moves: moves.length, reviewed };
      open.settle(({ root }) => summaryNote.write(root, summary));
    } finally {
      if (!abort.aborted) this.stop();
    }
  }
}
