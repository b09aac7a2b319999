import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Refusal } from '../../engine/refusal';
import type { Advice, Turn } from '../../engine/types';
import { actionsAlong, actionsOf, FREE, stonesOf } from '../model/opening';
import type { Context } from './context';
import type { OpenGame } from './open-game';

/** Each answer replaces the one before. */
const SECONDS = [0.5, 2, 8, 30];

type Finding = { turn: Turn; advice: Advice | null } | { refusal: string } | 'over';

/** Analyses the position on the board under an opening rule. */
export class Adviser {
  /** In place of the record's own. */
  readonly chosenRule = signal<string | null>(null);
  readonly finding = signal<Finding | null>(null);
  /** What has led to the position: the choices made here, or else those of the record. */
  readonly actions: ReadonlySignal<string[]>;
  private readonly supposed = signal<string[]>([]);

  constructor(
    private readonly context: Context,
    private readonly subject: ReadonlySignal<OpenGame | null>,
  ) {
    const text = computed(() => {
      const open = subject.value;
      if (!open) return '';
      const { moves } = open.position.value.document;
      const supposed = this.supposed.value;
      if (stonesOf(supposed).join() === moves.join()) return supposed.join(' ');
      const { details } = open.game;
      const isRecorded = supposed.length === 0 && details.opening_rule === this.rule;
      return actionsAlong(isRecorded ? actionsOf(details) : supposed, moves).join(' ');
    });
    this.actions = computed(() => text.value.split(' ').filter(Boolean));
    const request = computed(() => {
      const document = subject.value?.position.value.document;
      const position = { ...document, moves: [], opening: this.rule, actions: text.value };
      return document && this.rule !== FREE ? JSON.stringify(position) : null;
    });
    context.whenever(
      () => request.value,
      (position, abort) => this.advise(JSON.parse(position), abort),
    );
  }

  get rule(): string {
    const game = this.subject.value?.game;
    const recorded = game?.details.opening_rule ?? FREE;
    return (
      this.chosenRule.value ??
      (recorded !== FREE ? recorded : game?.rule === 'renju' ? 'taraguchi-10' : 'swap2')
    );
  }

  /** The free analysis waits meanwhile, since its figures would be of another game. */
  get isAtWork(): boolean {
    return this.subject.value !== null && this.rule !== FREE && this.finding.value !== 'over';
  }

  get advice(): Advice | null {
    const finding = this.finding.value;
    return finding && finding !== 'over' && 'advice' in finding ? finding.advice : null;
  }

  chooseRule(rule: string): void {
    this.supposed.value = [];
    this.chosenRule.value = rule;
  }

  /** Goes on as if these had been done. */
  suppose(actions: string[]): void {
    this.supposed.value = [...this.actions.value, ...actions];
    const stones = stonesOf(actions);
    if (stones.length > 0) this.subject.value?.play(...stones);
  }

  /** Takes back the last choice, if no stone has come since. */
  get back(): (() => void) | null {
    const actions = this.actions.value;
    if (actions.length === 0 || stonesOf(actions.slice(-1)).length > 0) return null;
    return () => {
      this.supposed.value = actions.slice(0, -1);
    };
  }

  private async advise(position: object, abort: AbortSignal): Promise<void> {
    const { engine } = this.context;
    this.finding.value = null;
    try {
      const { next: turn } = await engine.call('judge', { position }, abort);
      this.finding.value = turn?.in_opening ? { turn, advice: null } : 'over';
      if (!turn?.in_opening) return;
      for (const time of SECONDS) {
        this.finding.value = {
          turn,
          advice: await engine.call('advise', { position, time }, abort),
        };
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.finding.value = { refusal: error.message };
    }
  }
}
