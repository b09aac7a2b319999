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
import type { GameDocument, GameSummary, Point, PositionDocument } from '../../engine/types';
import type { View } from '../model/address';
import { gameFromDocument } from '../model/game';
import { type MatchSettings, matchNote } from '../model/match';
import { emptyBoard } from '../model/position';
import { Analyser } from './analyser';
import type { Context } from './context';
import { Importer } from './importer';
import { Match } from './match';
import { OpenGame } from './open-game';
import { Overlays } from './overlays';
import { Practice } from './practice';
import { Prover } from './prover';
import { Reviewer } from './reviewer';
import { Saver } from './saver';
import { Setup } from './setup';

export type DialogName = 'newGame' | 'open' | 'export' | 'details' | 'settings';

/** A record with more moves than this off its main line is a library, not a game. */
const MOST_SIDE_MOVES = 200;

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

  readonly setup: Setup;
  readonly prover: Prover;
  readonly analyser: Analyser;
  readonly overlays: Overlays;
  readonly reviewer: Reviewer;
  readonly practice: Practice;
  readonly importer: Importer;
  private placing: Promise<unknown> = Promise.resolve();

  constructor(readonly context: Context) {
    this.match = signal(this.freshMatch());
    this.study = signal(this.match.value.open);
    this.setup = new Setup(context);
    this.prover = new Prover(context);
    this.reviewer = new Reviewer(context);
    this.practice = new Practice(context);
    this.importer = new Importer(context, (game, summary) => this.openImported(game, summary));
    this.shown = computed(() => this.gameOf(context.view.value));

    const analysed = computed(() => {
      const isShown = context.view.value === 'analyse' && this.shown.value === this.study.value;
      return isShown ? this.study.value : null;
    });
    this.overlays = new Overlays(context, analysed);
    // The solver gets the processor to itself.
    this.analyser = new Analyser(
      context,
      computed(() => (this.prover.subject.value ? null : analysed.value)),
    );

    addEventListener('pagehide', () => this.study.value.saveComment());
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
      const { state, open } = this.match.value;
      state.value; // Each move of the match brings its game to the other views.
      this.setStudy(open);
    });
  }

  /** A stone from the mouse, a finger or the keyboard. Quick ones wait for the referee in turn. */
  place(move: Point): void {
    if (this.context.engine.state.value === 'offline' && !this.shown.value?.ruling.value) {
      return;
    }
    const placed = this.placing.then(() => this.placeNow(move));
    this.context.run(placed);
    // A puzzle takes its time over a move, and clicks meanwhile mean nothing.
    if (this.context.view.value !== 'practise') this.placing = placed.catch(() => {});
  }

  show(view: View): void {
    const { open } = this.match.value;
    // Analysis from a game that has not begun is no part of that game.
    if (view !== 'play' && open === this.study.value && open.id === null) {
      this.setStudy(
        OpenGame.at(this.context, open.position.value.document, new Saver(this.context)),
      );
    }
    this.context.view.value = view;
    if (view === 'practise') this.context.run(this.practice.enter());
  }

  showGame(open: OpenGame, view: View): void {
    batch(() => {
      this.setStudy(open);
      this.setup.end();
      this.prover.endTrial();
      this.dialog.value = null;
      this.show(view);
    });
  }

  review(open: OpenGame): void {
    this.showGame(open, 'review');
    this.reviewer.ensure(open);
  }

  /** It gets a file once the user changes it. */
  analysePosition(position: PositionDocument, view: View = 'analyse'): void {
    this.showGame(OpenGame.at(this.context, position, new Saver(this.context)), view);
  }

  startMatch(settings: MatchSettings): void {
    this.context.preferences.match.value = settings;
    this.playMatch(Match.start(this.context, settings));
  }

  /** A new game, with the user to move. */
  playFrom(position: PositionDocument, opponent?: MatchSettings['opponent']): void {
    this.playMatch(this.freshMatch(position, opponent));
  }

  /** Makes a game that was played here the one in Play. False for any other. */
  adopt(open: OpenGame): boolean {
    if (open === this.match.value.open) return true;
    const state = matchNote.read(open.game.root);
    if (state) this.match.value = new Match(this.context, open, state);
    return state !== null;
  }

  /** A game that is open already is not read again. */
  async load(id: string): Promise<OpenGame> {
    const held = [this.match.value.open, this.study.value, this.reviewer.job.value?.open];
    const known = held.find((open) => open?.id === id);
    if (known) return known;
    const { game, revision } = await this.context.engine.call('games/load', { name: id });
    const saver = new Saver(this.context, { id, revision });
    return new OpenGame(this.context, gameFromDocument(game), saver);
  }

  async delete(id: string): Promise<void> {
    if (this.reviewer.job.value?.open.id === id) this.reviewer.stop();
    for (const open of [this.match.value.open, this.study.value]) if (open.id === id) open.forget();
    if (this.match.value.open.id === id) this.match.value = this.freshMatch();
    if (this.study.value.id === id) this.setStudy(this.match.value.open);
    await this.context.engine.call('games/delete', { name: id });
  }

  private gameOf(view: View): OpenGame | null {
    switch (view) {
      case 'play':
        return this.match.value.open;
      case 'analyse':
        return this.setup.draft.value ?? this.prover.trial.value?.open ?? this.study.value;
      case 'review':
        return this.study.value;
      case 'practise':
        return this.practice.attempt.value?.open ?? null;
      case 'games':
        return null;
    }
  }

  private setStudy(open: OpenGame): void {
    if (open === this.study.peek()) return;
    this.study.value = open;
    this.prover.stop();
  }

  private async placeNow(move: Point): Promise<void> {
    const view = this.context.view.value;
    const trial = this.prover.trial.value;
    const open = this.study.value;
    if (view === 'play') return this.match.value.place(move);
    if (view === 'practise') return this.practice.attempt.value?.place(move);
    if (view === 'analyse' && this.setup.draft.value) return this.setup.paint(move);
    if (view === 'analyse' && trial) return this.prover.defend(trial, move);
    // A record may go on after a five, and a foul is worth looking at.
    const isRecorded = open.node.children.some(({ data }) => data.move === move);
    if (!isRecorded && !(await open.allows(move, { fouls: true }))) return;
    open.play(move);
    if (!isRecorded) this.show('analyse');
  }

  /** With the usual settings, but ready for the user's move. */
  private freshMatch(from?: PositionDocument, wanted?: MatchSettings['opponent']): Match {
    const usual = this.context.preferences.match.value;
    const position = from ?? emptyBoard(usual.rule, usual.size);
    const color = moverAt(position.turn, position.moves?.length ?? 0);
    const fits = this.context.engineFits(parseSize(position.size));
    const opponent = fits ? (wanted ?? usual.opponent) : 'person';
    return Match.start(this.context, { ...usual, color, opponent, swap2: false }, position);
  }

  private playMatch(match: Match): void {
    batch(() => {
      this.match.value = match;
      this.showGame(match.open, 'play');
    });
  }

  private openImported(game: GameDocument, summary?: GameSummary): void {
    const open = new OpenGame(this.context, gameFromDocument(game), new Saver(this.context));
    open.saver?.save(game);
    const isLibrary = summary && summary.tree_moves - summary.moves.length > MOST_SIDE_MOVES;
    if (isLibrary) open.toStart();
    if (isLibrary || this.context.view.value === 'analyse' || !this.reviewer.canReview(open)) {
      this.showGame(open, 'analyse');
    } else {
      this.review(open);
    }
  }
}
