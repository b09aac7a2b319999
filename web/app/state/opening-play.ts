import { Refusal } from '../../engine/refusal';
import type { Limits, Point, Verdict } from '../../engine/types';
import type { MatchState } from '../model/match';
import { actionsOf, type OpeningTurn, openingTurnOf } from '../model/opening';
import type { Context } from './context';
import type { OpenGame } from './open-game';

/** What the opening needs of its match. */
interface Host {
  readonly open: OpenGame;
  readonly state: { readonly value: MatchState };
  readonly stage: { readonly value: string };
  mark(points: Point[]): void;
  record(actions: string[], next: OpeningTurn | undefined): void;
}

/** The actions of a match's opening. The referee sees each before it counts. */
export class OpeningPlay {
  constructor(
    private readonly context: Context,
    private readonly host: Host,
  ) {}

  get turn(): OpeningTurn | undefined {
    return this.host.state.value.opening;
  }

  get marked(): Point[] {
    return this.host.state.value.marked ?? [];
  }

  /** Whether a point of the board means anything now. */
  get takesPoints(): boolean {
    return this.turn?.actions.some((kind) => ['place', 'offer', 'pick'].includes(kind)) ?? false;
  }

  /** These settle with null, or with the reason why nothing was done. */
  async usePoint(point: Point): Promise<string | null> {
    const { turn, marked } = this;
    const words = this.context.texts.openings;
    if (!turn?.actions.includes('offer')) {
      return this.act([turn?.actions.includes('pick') ? `pick:${point}` : point]);
    }
    const offers = marked.includes(point)
      ? marked.filter((other) => other !== point)
      : [...marked, point];
    if (offers.length > (turn.count ?? 0)) return words.enoughOffers;
    return this.ask([], offers, () => this.host.mark(offers));
  }

  act(actions: string[]): Promise<string | null> {
    return this.ask(actions, [], (verdict) => this.host.record(actions, openingTurnOf(verdict)));
  }

  /** The engine's whole turn, or without a level its best one. */
  async advise(limits: Limits & { level?: string }, abort?: AbortSignal): Promise<string[]> {
    const { choices } = await this.context.engine.call(
      'advise',
      { position: this.after([]), ...limits },
      abort,
    );
    return choices[0]?.actions.split(' ') ?? [];
  }

  private after(actions: string[]) {
    const { rule, size, details } = this.host.open.game;
    return {
      rule,
      size,
      opening: details.opening_rule,
      actions: [...actionsOf(details), ...actions].join(' '),
    };
  }

  private async ask(
    actions: string[],
    offers: Point[],
    accept: (verdict: Verdict) => void,
  ): Promise<string | null> {
    const { context, host } = this;
    const stage = host.stage.value;
    try {
      const verdict = await context.unlessOffline(
        context.engine.call('judge', { position: this.after(actions), offers }),
      );
      if (!verdict) return context.texts.play.waitForServer;
      if (stage !== host.stage.value) return context.texts.board.moved;
      accept(verdict);
      return null;
    } catch (error) {
      if (error instanceof Refusal) return context.texts.refused(error.message);
      throw error;
    }
  }
}
