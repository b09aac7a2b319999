import { type ReadonlySignal, signal } from '@preact/signals';
import { pause } from '../../engine/pause';
import type { Analysis } from '../../engine/types';
import type { GameNode } from '../model/game';
import { evaluationNote, forBlack } from '../model/notes';
import type { Context } from './context';
import { isInPlay, type OpenGame } from './open-game';

const USUAL_SECONDS = 20;
const BALANCE_SECONDS = 2;
/** A position that follows another this soon waits as long, so a held arrow key starts no search. */
const SETTLE_MS = 80;

/** Searches the position on the analysis board, whenever it changes. */
export class Analyser {
  readonly isSearching = signal(false);
  /** The position for which the most even move is being sought. */
  readonly balancing = signal<GameNode | null>(null);
  private readonly latest = signal<{ node: GameNode; analysis: Analysis } | null>(null);
  private readonly deepened = signal<GameNode | null>(null);

  private askedAt = 0;

  /** `subject` is null while nothing is to be analysed. */
  constructor(
    private readonly context: Context,
    private readonly subject: ReadonlySignal<OpenGame | null>,
  ) {
    const { engineOn, lines } = context.preferences;
    context.whenever(
      () => {
        const open = subject.value;
        if (!open || !engineOn.value || !isInPlay(open.ruling.value)) return null;
        if (!context.engineFits(open.position.value.size)) return null;
        // A long search was asked for, so it goes on behind another tab.
        const isDeep = this.deepened.value === open.cursor.value;
        if (!isDeep && !context.isVisible.value) return null;
        return {
          open,
          lines: lines.value,
          time: isDeep ? (context.info.max_time ?? Infinity) : USUAL_SECONDS,
        };
      },
      ({ open, lines, time }, abort) => this.search(open, lines, time, abort),
    );
    context.whenever(
      () => (subject.value?.cursor.value === this.balancing.value ? subject.value : null),
      (open, abort) => this.balance(open, abort),
    );
  }

  /** Of the position that is shown. */
  get analysis(): Analysis | null {
    const latest = this.latest.value;
    const isCurrent = latest?.node === this.subject.value?.cursor.value;
    return latest && isCurrent && this.context.preferences.engineOn.value ? latest.analysis : null;
  }

  get canGoDeeper(): boolean {
    const isOpen = this.analysis?.lines[0]?.win_in === null;
    return isOpen && !this.isSearching.value && this.deepened.value !== this.latest.value?.node;
  }

  goDeeper(): void {
    this.deepened.value = this.subject.value?.cursor.value ?? null;
  }

  private async balance(open: OpenGame, abort: AbortSignal): Promise<void> {
    const request = { position: open.position.value.document, time: BALANCE_SECONDS };
    try {
      open.play(...(await this.context.engine.call('balance', request, abort)).moves);
    } finally {
      this.balancing.value = null;
    }
  }

  private async search(open: OpenGame, lines: number, time: number, abort: AbortSignal) {
    const node = open.cursor.value;
    const { document, turn } = open.position.value;
    const show = (analysis: Analysis): void => {
      this.latest.value = { node, analysis };
      const {
        depth,
        lines: [best],
      } = analysis;
      if (!best || (best.win_in === null && depth <= (evaluationNote.read(node)?.depth ?? 0)))
        return;
      const black = Number(forBlack(best.win_rate, turn).toFixed(4));
      evaluationNote.write(node, { black, depth });
      open.saveQuietly();
    };
    const stop = (): void => {
      this.isSearching.value = false;
    };
    const isHurried = performance.now() - this.askedAt < SETTLE_MS;
    this.askedAt = performance.now();
    this.isSearching.value = true;
    abort.addEventListener('abort', stop);
    try {
      if (isHurried) await pause(SETTLE_MS, abort);
      const request = { position: document, lines, time, keep: true };
      show(await this.context.engine.call('analyze', request, abort, show));
      this.context.bookChanges.value++;
    } finally {
      if (!abort.aborted) stop();
    }
  }
}
