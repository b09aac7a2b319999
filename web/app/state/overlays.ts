import { type ReadonlySignal, signal } from '@preact/signals';
import { opponent } from '../../board/notation';
import type { Color, Defences, Explanation, Point, Threats } from '../../engine/types';
import type { Position } from '../model/position';
import type { Context } from './context';
import { isInPlay, type OpenGame } from './open-game';

export const OVERLAYS = [
  'lines',
  'threats',
  'defences',
  'predictLow',
  'policy',
  'book',
  'opening',
] as const;
export type Overlay = (typeof OVERLAYS)[number];

const DEFENCE_SECONDS = 4;

/** Fetches what the chosen overlay draws. Each value is null until it fits the position. */
export class Overlays {
  readonly chosen = signal<Overlay>('lines');
  readonly showsOpponent = signal(false);
  readonly threats = signal<Threats | null>(null);
  readonly defences = signal<Defences | null>(null);
  readonly policy = signal<Record<Point, number> | null>(null);
  /** Of the point that is pointed at. */
  readonly explanation = signal<(Explanation & { point: Point }) | null>(null);

  constructor(
    context: Context,
    private readonly subject: ReadonlySignal<OpenGame | null>,
  ) {
    const { engine } = context;
    context.whenever(
      () => this.positionFor('threats', 'predictLow'),
      async ({ document }, abort) => {
        this.threats.value = null;
        this.threats.value = await engine.call('threats', { position: document }, abort);
      },
    );
    context.whenever(
      () => this.positionFor('defences'),
      async ({ document, size }, abort) => {
        this.defences.value = null;
        if (!context.engineFits(size)) return;
        const request = { position: document, time: DEFENCE_SECONDS };
        // The nearest threat is the one to answer.
        const byFours = await engine.call('defences', { ...request, mode: 'vcf' }, abort);
        this.defences.value =
          byFours.threat.result === 'win'
            ? byFours
            : await engine.call('defences', { ...request, mode: 'vct' }, abort);
      },
    );
    context.whenever(
      () => this.positionFor('policy'),
      async ({ document, size }, abort) => {
        this.policy.value = null;
        if (!context.engineFits(size)) return;
        this.policy.value = (await engine.call('policy', { position: document }, abort)).policy;
      },
    );
    context.whenever(
      () => ({
        position: this.positionFor('predictLow'),
        point: context.pointed.value,
        side: this.side,
      }),
      async ({ position, point, side }, abort) => {
        this.explanation.value = null;
        if (!position || !point || position.stones.has(point)) return;
        const { explain } = await engine.call(
          'threats',
          { position: position.document, explain: point },
          abort,
        );
        if (explain) this.explanation.value = { ...explain[side], point };
      },
    );
  }

  /** Whose predict-low map is shown. */
  get side(): Color {
    const turn = this.subject.value?.position.value.turn ?? 'black';
    return this.showsOpponent.value ? opponent(turn) : turn;
  }

  private positionFor(...overlays: Overlay[]): Position | null {
    const open = this.subject.value;
    const isWanted = open && overlays.includes(this.chosen.value) && isInPlay(open.ruling.value);
    return isWanted ? open.position.value : null;
  }
}
