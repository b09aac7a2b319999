import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from '@preact/signals';
import { moverAt, parseSize } from '../../board/notation';
import { pause } from '../../engine/pause';
import type { Point, PositionDocument } from '../../engine/types';
import type { View } from '../model/address';
import { type Game, gameFromPosition, mainMoves } from '../model/game';
import { type MatchSettings, type MatchState, matchNote } from '../model/match';
import { FREE } from '../model/opening';
import { readGame } from '../model/played';
import { emptyBoard } from '../model/position';
import { Adviser } from './adviser';
import { Analyser } from './analyser';
import type { Context } from './context';
import type { Drill } from './drill';
import { Entry, type MoveTaker } from './entry';
import { Explorer } from './explorer';
import type { Undoable } from './history';
import { Importer } from './importer';
import { Library } from './library';
import { Match, seatPlayers, unfinishedCopy } from './match';
import type { OpenGame } from './open-game';
import { type Overlay, Overlays } from './overlays';
import { Practice } from './practice';
import { Prover } from './prover';
import { Reviewer } from './reviewer';
import { Setup } from './setup';

export type DialogName =
  'newGame' | 'open' | 'export' | 'details' | 'settings' | 'chart' | 'player';

/** How soon the game on the board follows what another tab or program does to it. */
const REFRESH_MS = 1500;

/** What a view has on its board, what takes the moves there, and what Ctrl+Z acts on. */
interface Scene {
  open?: OpenGame;
  taker?: MoveTaker;
  history?: Undoable;
}

/** The whole state of the page, and the ways from one view to another. */
export class App {
  readonly match: Signal<Match>;
  /** The game in Analyse and Review: the last that was opened or played in. */
  readonly study: Signal<OpenGame>;
  /** The game on the board now. */
  readonly shown: ReadonlySignal<OpenGame | null>;
  readonly dialog = signal<DialogName | null>(null);
  /** Moves from the position shown, drawn while the user points at them. */
  readonly preview = signal<Point[] | null>(null);

  readonly library: Library;
  readonly entry: Entry;
  readonly setup: Setup;
  readonly prover: Prover;
  readonly analyser: Analyser;
  readonly overlays: Overlays;
  readonly reviewer: Reviewer;
  readonly practice: Practice;
  readonly importer: Importer;
  readonly explorer: Explorer;
  readonly adviser: Adviser;
  readonly drill = signal<Drill | null>(null);

  constructor(readonly context: Context) {
    this.library = new Library(context, (id) => this.forget(id));
    this.entry = new Entry(context, () => this.scene.taker ?? null);
    this.match = signal(this.freshMatch());
    this.study = signal(this.match.value.open);
    this.setup = new Setup(context);
    this.prover = new Prover(context);
    this.reviewer = new Reviewer(context);
    this.practice = new Practice(context);
    this.importer = new Importer(
      context,
      this.library,
      (open, isLibrary) => this.openImported(open, isLibrary),
      () => this.show('games'),
    );
    this.shown = computed(() => this.scene.open ?? null);

    const analysed = computed(() => {
      const isShown = context.view.value === 'analyse' && this.shown.value === this.study.value;
      return isShown ? this.study.value : null;
    });
    this.overlays = new Overlays(context, analysed);
    const analysedWith = (overlay: Overlay) =>
      computed(() => (this.overlays.chosen.value === overlay ? analysed.value : null));
    this.explorer = new Explorer(context, analysedWith('book'));
    this.adviser = new Adviser(context, analysedWith('opening'));
    // The solver gets the processor to itself, until the user looks at another position.
    const isSolved = (): boolean =>
      this.prover.subject.value?.node === analysed.value?.cursor.value;
    this.analyser = new Analyser(
      context,
      computed(() =>
        isSolved() || this.explorer.growth.value || this.adviser.isAtWork ? null : analysed.value,
      ),
    );
    this.keepInStep();
  }

  get history(): Undoable | undefined {
    return this.scene.history;
  }

  show(view: View): void {
    const { open } = this.match.value;
    batch(() => {
      // Analysis from a game that has not begun is no part of that game.
      if (view !== 'play' && open === this.study.value && open.id === null) {
        this.setStudy(this.library.create(gameFromPosition(open.position.value.document)));
      }
      this.dialog.value = null;
      this.context.view.value = view;
    });
    if (view === 'practise') this.context.run(this.practice.enter());
  }

  /** From a second try at a reviewed move, Review leads back to that move. */
  navigate(view: View): void {
    const { open, state } = this.match.value;
    const { origin, ending } = state.value;
    const goesBack = view === 'review' && open === this.study.value && origin && !ending;
    if (goesBack) this.context.run(this.showMove(origin, view));
    else this.show(view);
  }

  showGame(open: OpenGame, view: View): void {
    batch(() => {
      this.setStudy(open);
      this.setup.end();
      this.prover.endTrial();
      this.drill.value = null;
      this.show(view);
    });
  }

  /** The position after that move of a saved game. */
  async showMove({ game, number }: NonNullable<MatchState['origin']>, view: View): Promise<void> {
    const open = await this.library.load(game);
    open.goTo(mainMoves(open.game)[number - 1] ?? open.game.root);
    this.showGame(open, view);
  }

  review(open: OpenGame): void {
    batch(() => {
      this.reviewer.ensure(open);
      this.showGame(open, 'review');
    });
  }

  /** Files that are dropped on the explorer go into the book. */
  take(records: (File | string)[]): Promise<void> {
    const isForBook = this.explorer.subject.value !== null && this.dialog.value === null;
    return isForBook ? this.explorer.add(records) : this.importer.read(records);
  }

  async openFromBook(id: number): Promise<void> {
    const { rule, size } = this.study.value.game;
    const { stones } = this.study.value.position.value;
    const { game } = await this.context.engine.call('book/game', { rule, size, game: id });
    const open = this.library.create(readGame(game));
    open.goTo(mainMoves(open.game)[stones.size - 1] ?? open.game.root);
    this.showGame(open, 'analyse');
  }

  /** It gets a file once the user changes it. */
  analysePosition(position: PositionDocument, view: View = 'analyse'): OpenGame {
    const open = this.library.create(gameFromPosition(position));
    this.showGame(open, view);
    return open;
  }

  startMatch(settings: MatchSettings): void {
    const game = gameFromPosition(emptyBoard(settings.rule, settings.size));
    this.context.preferences.match.value = settings;
    this.playMatch(this.matchOf(seatPlayers(this.context, game, settings)));
  }

  /** A new game, with the user to move. */
  playFrom(position: PositionDocument, opponent?: 'engine', origin?: MatchState['origin']): void {
    this.playMatch(this.freshMatch(position, opponent, origin));
  }

  /** Makes a game that was played here the one in Play. False for any other. */
  adopt(open: OpenGame): boolean {
    if (open === this.match.value.open) return true;
    const isMatch = matchNote.read(open.game.root) !== null;
    if (isMatch) this.match.value = new Match(this.context, open);
    return isMatch;
  }

  setStudy(open: OpenGame): void {
    this.library.hold(open);
    if (open === this.study.peek()) return;
    this.study.value = open;
    this.prover.stop();
  }

  private get scene(): Scene {
    const view = this.context.view.value;
    if (view === 'games') return { history: this.library.history };
    if (view === 'play') {
      const match = this.match.value;
      return { open: match.open, taker: match, history: this.takeBacks(match) };
    }
    if (view === 'practise') {
      const attempt = this.practice.attempt.value ?? undefined;
      return { open: attempt?.open, taker: attempt };
    }
    const draft = view === 'analyse' && this.setup.draft.value;
    if (draft) return { open: draft, taker: this.setup, history: this.setup.history };
    const trial = view === 'analyse' && (this.prover.trial.value ?? this.drill.value);
    if (trial) return { open: trial.open, taker: trial };
    const open = this.study.value;
    return { open, taker: { place: (move) => this.explore(open, move) }, history: open.history };
  }

  private keepInStep(): void {
    const { context } = this;
    effect(() => {
      const open = this.shown.value;
      const node = open?.cursor.value;
      this.preview.value = null;
      if (open && node) untracked(() => context.run(open.judge(node)));
    });
    effect(() => {
      if (context.view.value !== 'play') return;
      const match = this.match.value;
      return untracked(() => {
        match.open.goTo(match.head.value);
        return match.run();
      });
    });
    effect(() => {
      const { stage, open } = this.match.value;
      stage.value; // Each move of the match brings its game to the other views.
      this.setStudy(open);
    });
    context.whenever(
      () => (context.isVisible.value && this.shown.value?.saver) || null,
      async (saver, abort) => {
        for (;;) {
          await pause(REFRESH_MS, abort);
          await saver.refresh();
        }
      },
    );
  }

  /** A move in Analyse or Review. A record may go on after a five, and a foul is worth a look. */
  private async explore(open: OpenGame, move: Point): Promise<string | null> {
    const { reviewer } = this;
    const shown = this.context.view.value === 'review' ? reviewer.shownMoves(open) : [];
    if (shown.includes(move)) {
      if (reviewer.shownLine.value === 'better') open.back();
      open.play(...shown.slice(0, shown.indexOf(move) + 1));
    } else if (open.node.children.some(({ data }) => data.move === move)) {
      open.play(move);
    } else {
      const objection = await open.objectionTo(move, { fouls: true });
      if (objection) return objection;
      open.play(move);
    }
    const hasLeftGame = !mainMoves(open.game).includes(open.node);
    if (hasLeftGame && this.context.view.value === 'review') this.show('analyse');
    return null;
  }

  /** A finished game is kept as it ended, and its copy goes on. */
  private takeBacks(match: Match): Undoable {
    const undo = (): void => {
      const { ending } = match.state.value;
      if (!ending) match.undo();
      if (!ending || !match.canUndo) return;
      const copy = this.matchOf(unfinishedCopy(match.open.game));
      if (ending === 'board') copy.undo();
      copy.open.saver?.save();
      this.playMatch(copy);
      this.context.tell(this.context.texts.play.finishedIsKept);
    };
    return {
      get canUndo() {
        return match.canUndo;
      },
      get canRedo() {
        return match.canRedo;
      },
      undo,
      redo: () => match.redo(),
    };
  }

  private forget(id: string): void {
    if (this.reviewer.job.value?.open.id === id) this.reviewer.stop();
    if (this.match.value.open.id === id) this.match.value = this.freshMatch();
    if (this.study.value.id === id) this.setStudy(this.match.value.open);
  }

  private matchOf(game: Game): Match {
    return new Match(this.context, this.library.create(game));
  }

  /** With the usual settings, but ready for the user's move. */
  private freshMatch(
    from?: PositionDocument,
    wanted?: 'engine',
    origin?: MatchState['origin'],
  ): Match {
    const usual = this.context.preferences.match.value;
    const position = from ?? emptyBoard(usual.rule, usual.size);
    const color = moverAt(position.turn, position.moves?.length ?? 0);
    const fits = this.context.engineFits(parseSize(position.size));
    const opponent = fits ? (wanted ?? usual.opponent) : 'person';
    const settings = { ...usual, color, opponent, opening: FREE };
    return this.matchOf(seatPlayers(this.context, gameFromPosition(position), settings, origin));
  }

  private playMatch(match: Match): void {
    batch(() => {
      this.match.value = match;
      this.showGame(match.open, 'play');
    });
  }

  private openImported(open: OpenGame, isLibrary: boolean): void {
    if (isLibrary) open.toStart();
    if (isLibrary || this.context.view.value === 'analyse' || !this.reviewer.canReview(open)) {
      this.showGame(open, 'analyse');
    } else {
      this.review(open);
    }
  }
}
