import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { opponent, PASS } from '../../board/notation';
import { pause } from '../../engine/pause';
import type { Color, Limits, Point, Result } from '../../engine/types';
import {
  addLine,
  endAt,
  endOf,
  type Game,
  type GameNode,
  mainLineDocument,
  pathTo,
} from '../model/game';
import {
  type Ending,
  FULL_STRENGTH,
  initialState,
  type MatchSettings,
  type MatchState,
  matchNote,
  openingRuleOf,
} from '../model/match';
import { reviewNote, summaryNote } from '../model/notes';
import {
  actionsOf,
  colorAfter,
  FREE,
  type OpeningTurn,
  openingTurnOf,
  stonesOf,
} from '../model/opening';
import { readGame } from '../model/played';
import { type Position, positionAt } from '../model/position';
import { Clock } from './clock';
import type { Context } from './context';
import { type MoveTaker, misplacement } from './entry';
import type { Undoable } from './history';
import type { OpenGame, Ruling } from './open-game';
import { OpeningPlay } from './opening-play';
import { localTime } from './saver';

/** An instant reply is hard to see. */
const SHORTEST_REPLY_MS = 250;
const HINT_SECONDS = 1;
const STONES_BEFORE_PASS = 6;
const MOST_SECONDS_ON_CLOCK = 60;
/** The tab in which a move was made gets this long a start on the engine's reply. */
const FOLLOW_MS = 3000;

/** Makes the game one that is about to be played on from its end. */
export function seatPlayers(
  context: Context,
  game: Game,
  settings: MatchSettings,
  origin?: MatchState['origin'],
): Game {
  const { root, details } = game;
  const { play } = context.texts;
  game.end = endOf(root);
  const rule = context.info.opening_rules.find(({ name }) => name === openingRuleOf(settings));
  const first = rule && openingTurnOf({ black_player: 1, next: rule.next });
  const state = initialState(settings, game.end.number, first);
  details.opening_rule = rule?.name ?? FREE;
  matchNote.write(root, { ...state, origin });
  details.date = localTime().slice(0, 10);
  if (state.engine) {
    details[state.engine] = play.engineName(state.level);
    details[opponent(state.engine)] = play.you;
  } else {
    [details.black, details.white] = [play.player(1), play.player(2)];
  }
  return game;
}

/** A copy of a finished game, as it stood before its result. */
export function unfinishedCopy(finished: Game): Game {
  const game = readGame(structuredClone(mainLineDocument(finished)));
  const state = matchNote.read(game.root);
  if (state) matchNote.write(game.root, { ...state, ending: null });
  game.details.result = null;
  summaryNote.erase(game.root);
  for (const node of pathTo(endOf(game.root))) reviewNote.erase(node);
  return game;
}

/** One game being played, against the engine or between two people. Its state is in its record. */
export class Match implements MoveTaker, Undoable {
  readonly state: ReadonlySignal<MatchState>;
  /** Changes whenever the game goes on, here or in another tab. */
  readonly stage: ReadonlySignal<string>;
  readonly clock = new Clock();
  /** The last move played. The user may be looking at another. */
  readonly head: ReadonlySignal<GameNode>;
  readonly position: ReadonlySignal<Position>;
  /** Nobody, once the game is over. */
  readonly actor: ReadonlySignal<Color | null>;
  readonly isEnginesTurn: ReadonlySignal<boolean>;
  readonly opening: OpeningPlay;
  /** A move, or the actions of a turn in the opening. Null while it is sought. */
  readonly hint = signal<{ stage: string; actions: string[] | null } | null>(null);
  /** The heads from which moves were taken back, the latest last. */
  private readonly takenBack = signal<GameNode[]>([]);
  private stageMadeHere: string;

  constructor(
    private readonly context: Context,
    readonly open: OpenGame,
  ) {
    const { game } = open;
    const note = computed(() => JSON.stringify(matchNote.read(open.game.root)));
    this.state = computed(() => JSON.parse(note.value));
    this.head = computed(() => open.game.end ?? game.root);
    this.position = computed(() => positionAt(game, this.head.value));
    this.stage = computed(() =>
      JSON.stringify([
        { ...this.state.value, clock: null, marked: null },
        open.game.details.actions,
        this.position.value.document.moves,
      ]),
    );
    this.actor = computed(() =>
      this.state.value.ending
        ? null
        : (this.state.value.opening?.holder ?? this.position.value.turn),
    );
    this.opening = new OpeningPlay(context, this);
    this.isEnginesTurn = computed(
      () => this.actor.value !== null && this.actor.value === this.state.value.engine,
    );
    this.stageMadeHere = this.stage.peek();
  }

  /** The engine's suggestion for what must be done now, once it is asked for. */
  get suggestion(): { actions: string[] | null } | null {
    return this.hint.value?.stage === this.stage.value ? this.hint.value : null;
  }

  get waiting(): Point[] {
    return this.state.value.waiting ?? [];
  }

  get mayPlace(): boolean {
    return (
      this.actor.value !== null &&
      !this.isEnginesTurn.value &&
      (!this.opening.turn || this.opening.takesPoints)
    );
  }

  /** A finished game stays as it is, so there it means a copy: see `unfinishedCopy`. */
  get canUndo(): boolean {
    const { opening, ending } = this.state.value;
    if (ending === 'resignation') return true;
    return !opening && ending !== 'time' && this.waiting.length === 0 && this.undoTarget() !== null;
  }

  get canRedo(): boolean {
    const last = this.takenBack.value.at(-1);
    const isOpen = this.state.value.ending === null;
    return isOpen && last !== undefined && pathTo(last).includes(this.head.value);
  }

  /** Keeps the game going: the referee, the engine and the clock. Returns how to pause it. */
  run(): () => void {
    const keepClock = (): void => this.keepClock();
    const stops = [
      effect(() => this.onEachStage()),
      effect(() => {
        const { clock } = this.state.value;
        if (clock) this.clock.lowerTo(clock);
      }),
      effect(() => this.runClock()),
      effect(() => void (this.context.isVisible.value || untracked(keepClock))),
    ];
    addEventListener('pagehide', keepClock);
    return () => {
      for (const stop of stops) stop();
      removeEventListener('pagehide', keepClock);
      untracked(keepClock);
    };
  }

  async place(move: Point): Promise<string | null> {
    const { open, context } = this;
    const { play, board } = context.texts;
    const head = this.head.value;
    if (open.node !== head) {
      open.goTo(head);
      return play.backAtEnd;
    }
    if (!this.actor.value) return board.gameOver;
    if (!this.mayPlace) return this.isEnginesTurn.value ? play.notYourTurn : play.chooseFirst;
    if (this.opening.turn) return this.opening.usePoint(move);
    if (move === PASS && open.game.rule !== 'renju') return play.noPass;
    if (move === PASS && open.game.details.actions && head.number < STONES_BEFORE_PASS)
      return play.noPassYet;

    const ruling = await context.unlessOffline(open.judge(head));
    if (!ruling || this.waiting.length > 0) return this.defer(move);
    if (head !== this.head.value || !this.mayPlace) return board.moved;
    const objection = open.objectionUnder(ruling, this.position.value, move);
    if (!objection) this.commit([move]);
    return objection;
  }

  mark(points: Point[]): void {
    this.update({ marked: points });
  }

  /** Actions of the opening that the referee has accepted. */
  record(actions: string[], opening: OpeningTurn | undefined): void {
    const { engine } = this.state.value;
    const { turn } = this.position.value;
    const node = addLine(this.head.value, stonesOf(actions), turn);
    const change = {
      opening,
      marked: undefined,
      played: node.number,
      engine: engine && colorAfter(engine, actions),
    };
    this.update(opening ? change : { ...change, fixed: node.number }, (game) => {
      const { details } = game;
      details.actions = [...actionsOf(details), ...actions].join(' ');
      details.opening_moves = node.number;
      if (colorAfter('black', actions) === 'white')
        [details.black, details.white] = [details.white, details.black];
      endAt(game, node);
      this.open.goTo(node);
    });
  }

  /** The moves stay, as a variation. */
  undo(): void {
    const target = this.undoTarget();
    if (!target || !this.canUndo || this.state.value.ending) return;
    const head = this.head.value;
    this.moveHead(target, {});
    this.takenBack.value = [...this.takenBack.value, head];
  }

  redo(): void {
    const last = this.takenBack.value.at(-1);
    if (!last || !this.canRedo) return;
    this.takenBack.value = this.takenBack.value.slice(0, -1);
    const moves = pathTo(last).slice(pathTo(this.head.value).length);
    const line = moves.flatMap(({ data }) => data.move ?? []);
    this.moveHead(addLine(this.head.value, line, this.position.value.turn), {});
  }

  resign(): void {
    const loser = this.actor.value;
    if (loser) this.finish(this.state.value.engine ?? opponent(loser), 'resignation');
  }

  async askForHint(): Promise<void> {
    const stage = this.stage.value;
    this.hint.value = { stage, actions: null };
    this.open.goTo(this.head.value);
    const request = {
      position: this.position.value.document,
      level: FULL_STRENGTH,
      time: HINT_SECONDS,
      vary: false,
    };
    const actions = this.opening.turn
      ? await this.opening.advise({ time: HINT_SECONDS })
      : [(await this.context.engine.call('move', request)).move];
    if (this.hint.value?.stage === stage) this.hint.value = { stage, actions };
  }

  /** The position before a person's last move. */
  private undoTarget(): GameNode | null {
    const { engine, fixed } = this.state.value;
    let node: GameNode | null = this.head.value;
    while (node && node.data.side === engine) node = node.parent;
    return node && node.number > fixed ? node.parent : null;
  }

  /** Keeps a move until the referee is back. Only two people can go on without it. */
  private defer(move: Point): string | null {
    const { texts } = this.context;
    const { waiting } = this;
    if (waiting.length > 0 && this.state.value.engine) return texts.play.waitForServer;
    if (move !== PASS && waiting.includes(move)) return texts.board.occupied(move);
    const objection = misplacement(move, this.position.value, texts);
    if (!objection) this.update({ waiting: [...waiting, move] });
    return objection;
  }

  private onEachStage(): () => void {
    const stage = this.stage.value;
    const controller = new AbortController();
    untracked(() => {
      const { clock, ending } = this.state.value;
      if (clock) this.clock.left.value = { black: clock.black, white: clock.white };
      if (!ending) this.context.run(this.answer(stage === this.stageMadeHere, controller.signal));
    });
    return () => controller.abort();
  }

  private async answer(isOwn: boolean, abort: AbortSignal): Promise<void> {
    if (!isOwn) await pause(FOLLOW_MS, abort);
    const ruling = await this.open.judge(this.head.value);
    abort.throwIfAborted();
    if (this.waiting.length > 0) return this.admitWaiting(ruling);
    if (ruling.result) return this.finish(ruling.result, 'board');
    if (this.isEnginesTurn.value) await this.askEngine(abort);
  }

  private admitWaiting(ruling: Ruling): void {
    const [move = PASS, ...rest] = this.waiting;
    const position = this.position.value;
    const objection = this.open.objectionUnder(ruling, position, move);
    if (objection) {
      const { waiting } = this;
      this.context.warn(this.context.texts.board.notPlayed(objection, waiting));
      this.update({ waiting: undefined }, () => addLine(this.head.value, waiting, position.turn));
    } else {
      this.commit([move], rest);
    }
  }

  private async askEngine(abort: AbortSignal): Promise<void> {
    const { opening, context } = this;
    const limits = { ...this.limits(), level: this.state.value.level };
    const request = { position: this.position.value.document, ...limits };
    const asked = opening.turn
      ? opening.advise(limits, abort)
      : context.engine.call('move', request, abort).then(({ move }) => [move]);
    const [actions] = await Promise.all([asked, pause(SHORTEST_REPLY_MS)]);
    await this.catchUp();
    abort.throwIfAborted();
    if (!opening.turn) return this.commit(actions);
    // Only a server that has gone away can stand in its way.
    while (await opening.act(actions)) await pause(FOLLOW_MS, abort);
  }

  /** Another tab may have moved meanwhile. */
  private async catchUp(): Promise<void> {
    const { saver } = this.open;
    if (saver) await this.context.unlessOffline(saver.refresh());
  }

  private limits(): Limits {
    const { clock, secondsPerMove, opening } = this.state.value;
    if (!clock || opening) return { time: secondsPerMove };
    const left = this.clock.left.value[this.position.value.turn];
    return { time: MOST_SECONDS_ON_CLOCK, clock: left, increment: clock.increment };
  }

  /** Whether the move after that many is timed. The first is not, unless an opening led to it. */
  private isTimedAfter(moves: number): boolean {
    const { clock, opening, fixed } = this.state.value;
    const hadOpening = untracked(() => this.open.game.details.opening_moves > 0);
    return clock !== null && !opening && (moves > fixed || hadOpening);
  }

  private runClock(): (() => void) | undefined {
    const [stage, actor] = [this.stage.value, this.actor.value];
    const isOnline = this.context.engine.state.value === 'online';
    if (!actor || !isOnline || !this.isTimedAfter(this.head.value.number)) return;
    const flag = async (): Promise<void> => {
      await this.catchUp();
      if (stage === this.stage.value) this.finish(opponent(actor), 'time');
    };
    return this.clock.run(actor, () => this.context.run(flag()));
  }

  /** Writes down the time that has gone since the last move. */
  private keepClock(): void {
    const { clock, ending } = this.state.value;
    const { black, white } = this.clock.reading();
    const hasRun = clock && (black < clock.black || white < clock.white);
    if (hasRun && !ending && this.stage.value === this.stageMadeHere) this.update({});
  }

  private commit(moves: Point[], waiting: Point[] = []): void {
    const node = addLine(this.head.value, moves, this.position.value.turn);
    this.takenBack.value = [];
    this.moveHead(node, { waiting: waiting.length > 0 ? waiting : undefined });
  }

  /** Each move that is made earns the increment, and each that is taken back returns it. */
  private moveHead(node: GameNode, change: Partial<MatchState>): void {
    const head = this.head.value;
    const [near, far, sign] = node.number > head.number ? [head, node, 1] : [node, head, -1];
    const increment = this.state.value.clock?.increment ?? 0;
    for (const { data, number } of pathTo(far).slice(pathTo(near).length)) {
      if (data.side && this.isTimedAfter(number - 1)) this.clock.add(data.side, sign * increment);
    }
    this.update({ ...change, played: node.number }, (game) => {
      endAt(game, node);
      summaryNote.erase(game.root);
      this.open.goTo(node);
    });
  }

  private finish(result: Result, ending: Ending): void {
    const { waiting } = this;
    this.update({ ending, waiting: undefined }, ({ details }) => {
      details.result = result;
      addLine(this.head.value, waiting, this.position.value.turn);
    });
  }

  private update(change: Partial<MatchState>, editGame?: (game: Game) => void): void {
    const { clock } = this.state.value;
    const state = { ...this.state.value, ...change };
    if (clock) state.clock = { ...clock, ...this.clock.reading() };
    batch(() => {
      this.open.settle((game) => {
        editGame?.(game);
        matchNote.write(game.root, state);
      });
      this.stageMadeHere = this.stage.value;
    });
  }
}
