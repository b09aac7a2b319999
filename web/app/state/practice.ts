import { batch, computed, signal } from '@preact/signals';
import type { Puzzle } from '../../engine/types';
import { Attempt } from './attempt';
import type { Context } from './context';
import { storedSignal } from './storage';

export type Source = 'starter' | 'own';

export function keyOf({ position: { rule, black, white } }: Puzzle): string {
  return `${rule} ${black.join('')} ${white.join('')}`;
}

/** The sets of puzzles, and which of them were solved. */
export class Practice {
  readonly source = signal<Source>('starter');
  readonly attempt = signal<Attempt | null>(null);
  readonly isMining = signal(false);
  /** From 0 to 1. */
  readonly progress = signal(0);
  private readonly starter = signal<Puzzle[]>([]);
  private readonly own = storedSignal<Puzzle[]>('ownPuzzles', []);
  private readonly solved = storedSignal<string[]>('solvedPuzzles', []);
  readonly puzzles = computed(() => this[this.source.value].value);

  constructor(private readonly context: Context) {
    context.whenever(
      () => this.isMining.value || null,
      (_, abort) => this.mine(abort),
    );
  }

  /** From 1, or 0 without a puzzle. */
  get number(): number {
    const attempt = this.attempt.value;
    return attempt ? this.puzzles.value.map(keyOf).indexOf(keyOf(attempt.puzzle)) + 1 : 0;
  }

  /** Shows that puzzle of the set, or else carries on. */
  async enter(source = this.source.value, number = 0): Promise<void> {
    if (this.starter.value.length === 0) {
      this.starter.value = (await this.context.engine.call('puzzles/starter', {})).puzzles;
    }
    const isShown = source === this.source.value && [0, this.number].includes(number);
    if (!isShown || !this.attempt.value) this.show(source, this[source].value[number - 1]);
  }

  /** Without a puzzle, the first of the set that is not solved. */
  show(source: Source, puzzle?: Puzzle): void {
    const puzzles = this[source].value;
    const chosen = puzzle ?? puzzles.find((each) => !this.isSolved(each)) ?? puzzles[0];
    this.attempt.value?.abandon();
    batch(() => {
      this.source.value = source;
      this.attempt.value = chosen
        ? new Attempt(this.context, chosen, () => this.markSolved(chosen))
        : null;
    });
  }

  next(): void {
    const later = this.puzzles.value.slice(this.number);
    this.show(this.source.value, later.find((puzzle) => !this.isSolved(puzzle)) ?? later[0]);
  }

  isSolved(puzzle: Puzzle): boolean {
    return this.solved.value.includes(keyOf(puzzle));
  }

  private markSolved(puzzle: Puzzle): void {
    if (!this.isSolved(puzzle)) this.solved.value = [...this.solved.value, keyOf(puzzle)];
  }

  private async mine(abort: AbortSignal): Promise<void> {
    this.progress.value = 0;
    try {
      const { puzzles } = await this.context.engine.call(
        'puzzles',
        {},
        abort,
        ({ done, games }) => {
          this.progress.value = done / games;
        },
      );
      // Those that were known keep their numbers.
      const all = [...this.own.value, ...puzzles];
      this.own.value = [...new Map(all.map((puzzle) => [keyOf(puzzle), puzzle])).values()];
      this.context.tell(this.context.texts.practise.found(puzzles.length));
      if (this.source.value === 'own' && !this.attempt.value) this.show('own');
    } finally {
      if (!abort.aborted) this.isMining.value = false;
    }
  }
}
