import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { opponent, PASS } from '../../board/notation';
import { pause } from '../../engine/pause';
import type {
  Color,
  Limits,
  OpeningStep,
  Point,
  PositionDocument,
  Result,
} from '../../engine/types';
import { childWith, detach, type GameNode, lineFrom, promote, subtree } from '../model/game';
import {
  actorOf,
  type Ending,
  FULL_STRENGTH,
  initialState,
  type MatchSettings,
  type MatchState,
  matchNote,
  stepAfter,
} from '../model/match';
import { summaryNote } from '../model/notes';
import { emptyBoard, type Position, positionAt } from '../model/position';
import { Clock } from './clock';
import type { Context } from './context';
import { OpenGame } from './open-game';
import { localTime, Saver } from './saver';

/** An instant reply is hard to see. */
const SHORTEST_REPLY_MS = 250;
const HINT_SECONDS = 1;
const MOST_SECONDS_ON_CLOCK = 60;

/** One game being played, against the engine or between two people. */
export class Match {
  readonly state: Signal<MatchState>;
  readonly clock = new Clock();
  /** The last move played. The user may be looking at another. */
  readonly head: ReadonlySignal<GameNode>;
  readonly position: ReadonlySignal<Position>;
  /** Nobody, once the game is over. */
  readonly actor: ReadonlySignal<Color | null>;
  readonly isEnginesTurn: ReadonlySignal<boolean>;
  readonly hint = signal<{ node: GameNode; move: Point | null } | null>(null);

  constructor(
    private readonly context: Context,
    readonly open: OpenGame,
    state: MatchState,
  ) {
    const game = open.game;
    this.state = signal(state);
    if (state.clock) this.clock.left.value = { black: state.clock.black, white: state.clock.white };
    this.head = computed(() => {
      const { root } = open.game;
      return lineFrom(root).findLast(({ number }) => number <= this.state.value.played) ?? root;
    });
    this.position = computed(() => positionAt(game, this.head.value));
    this.actor = computed(() =>
      this.state.value.ending ? null : actorOf(this.step, this.position.value.turn),
    );
    this.isEnginesTurn = computed(
      () => this.actor.value !== null && this.actor.value === this.state.value.engine,
    );
    open.goTo(this.head.value);
  }

  static start(context: Context, settings: MatchSettings, from?: PositionDocument): Match {
    const position = from ?? emptyBoard(settings.rule, settings.size);
    const open = OpenGame.at(context, position, new Saver(context));
    const state = initialState(settings, open.node.number, context.info.openings.swap2);
    const { details } = open.game;
    const { play } = context.texts;
    details.date = localTime().slice(0, 10);
    if (state.engine) {
      details[state.engine] = play.engineName(state.level);
      details[opponent(state.engine)] = play.you;
    } else {
      [details.black, details.white] = [play.player(1), play.player(2)];
    }
    return new Match(context, open, state);
  }

  /** Of the opening, while that lasts. */
  get step(): OpeningStep | null {
    const { swap2 } = this.state.value;
    return this.context.info.openings.swap2.find(({ name }) => name === swap2) ?? null;
  }

  get isChoosing(): boolean {
    return this.step?.stones === null;
  }

  get canUndo(): boolean {
    const { swap2, ending } = this.state.value;
    return swap2 === null && ending !== 'time' && this.undoTarget() !== null;
  }

  /** Keeps the game going: the referee, the engine and the clock. Returns how to pause it. */
  run(): () => void {
    const stops = [effect(() => this.takeTurn()), effect(() => this.runClock())];
    return () => {
      for (const stop of stops) stop();
    };
  }

  async place(move: Point): Promise<void> {
    const { open } = this;
    if (open.node !== this.head.value) return open.goTo(this.head.value);
    if (move === PASS && (open.game.rule !== 'renju' || this.state.value.swap2)) {
      return this.context.tell(this.context.texts.play.noPass);
    }
    if (this.mayPlace && (await open.allows(move)) && this.mayPlace) this.commit([move]);
  }

  get mayPlace(): boolean {
    return this.actor.value !== null && !this.isEnginesTurn.value && !this.isChoosing;
  }

  /** Swap2: the player to act takes this colour. */
  choose(color: Color): void {
    const { engine, played } = this.state.value;
    const swaps = color !== this.actor.value;
    this.update(
      { swap2: null, fixed: played, engine: engine && swaps ? opponent(engine) : engine },
      () => {
        const { details } = this.open.game;
        details.opening_moves = played;
        if (swaps) [details.black, details.white] = [details.white, details.black];
      },
    );
  }

  /** Swap2: the player to act leaves the choice to the other. */
  addTwo(): void {
    this.update({ swap2: this.step?.next ?? null });
  }

  undo(): void {
    const target = this.undoTarget();
    if (!target) return;
    this.update({ played: target.number, ending: null }, () => {
      this.open.game.details.result = null;
      summaryNote.erase(this.open.game.root);
      const undone = target.children[0];
      // Moves that the user has studied stay, as a variation.
      const isStudied = (node: GameNode) => node.data.comment || node.children.length > 1;
      if (undone && !subtree(undone).some(isStudied)) detach(undone);
      this.open.goTo(target);
    });
  }

  resign(): void {
    const loser = this.actor.value;
    if (loser) this.finish(this.state.value.engine ?? opponent(loser), 'resignation');
  }

  async askForHint(): Promise<void> {
    const node = this.head.value;
    this.hint.value = { node, move: null };
    this.open.goTo(node);
    const position = this.position.value.document;
    const request = { position, level: FULL_STRENGTH, time: HINT_SECONDS };
    const { move } = await this.context.engine.call('move', request, new AbortController().signal);
    if (this.hint.value?.node === node) this.hint.value = { node, move };
  }

  /** The position before a person's last move. */
  private undoTarget(): GameNode | null {
    const { engine, fixed } = this.state.value;
    let node: GameNode | null = this.head.value;
    while (node && node.data.side === engine) node = node.parent;
    return node && node.number > fixed ? node.parent : null;
  }

  private takeTurn(): (() => void) | undefined {
    if (this.state.value.ending) return;
    const controller = new AbortController();
    this.context.run(this.answer(this.head.value, controller.signal));
    return () => controller.abort();
  }

  private async answer(head: GameNode, abort: AbortSignal): Promise<void> {
    await Promise.resolve(); // What is read from here on does not restart the turn.
    const { result } = await this.open.judge(head);
    abort.throwIfAborted();
    if (result) return this.finish(result, 'board');
    if (!this.isEnginesTurn.value) return;

    const { engine } = this.context;
    const { swap2, level } = this.state.value;
    const request = { position: this.position.value.document, ...this.limits(), level };
    if (swap2 === null) {
      const [{ move }] = await Promise.all([
        engine.call('move', request, abort),
        pause(SHORTEST_REPLY_MS),
      ]);
      abort.throwIfAborted();
      return this.commit([move]);
    }
    const { color, moves } = await engine.call('swap2', request, abort);
    if (color) this.choose(color);
    if (moves.length > 0) this.commit(moves);
  }

  private limits(): Limits {
    const { clock, secondsPerMove, swap2 } = this.state.value;
    if (!clock || swap2) return { time: secondsPerMove };
    const left = this.clock.left.value[this.position.value.turn];
    return { time: MOST_SECONDS_ON_CLOCK, clock: left, increment: clock.increment };
  }

  private get isOnClock(): boolean {
    const { clock, swap2, played, fixed } = this.state.value;
    return clock !== null && swap2 === null && played > fixed;
  }

  private runClock(): (() => void) | undefined {
    const actor = this.actor.value;
    if (!actor || !this.isOnClock || this.context.engine.state.value !== 'online') return;
    return this.clock.run(actor, () => this.finish(opponent(actor), 'time'));
  }

  private commit(moves: Point[]): void {
    const { clock } = this.state.value;
    const before = this.head.value;
    let { turn } = this.position.value;
    if (clock && this.isOnClock) this.clock.add(turn, clock.increment);
    const played = before.number + moves.length;
    const swap2 = this.step && stepAfter(this.context.info.openings.swap2, this.step, played);
    this.update({ played, swap2 }, () => {
      let node = before;
      for (const move of moves) {
        node = childWith(node, move, turn);
        turn = opponent(turn);
      }
      promote(node);
      summaryNote.erase(this.open.game.root);
      this.open.goTo(node);
    });
  }

  private finish(result: Result, ending: Ending): void {
    this.update({ ending }, () => {
      this.open.game.details.result = result;
    });
  }

  private update(change: Partial<MatchState>, editGame?: () => void): void {
    const { clock } = this.state.value;
    const state = { ...this.state.value, ...change };
    if (clock) state.clock = { ...clock, ...this.clock.reading() };
    this.open.edit(({ root }) => {
      editGame?.();
      matchNote.write(root, state);
      this.state.value = state;
    });
  }
}
