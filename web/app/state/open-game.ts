import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Refusal } from '../../engine/refusal';
import type { Point, PositionDocument, Verdict } from '../../engine/types';
import {
  addLine,
  detach,
  documentOf,
  endOf,
  follow,
  type Game,
  type GameNode,
  gameFromPosition,
  isPlayed,
  pathTo,
  subtree,
} from '../model/game';
import { applyChanges, followKeys, keysTo } from '../model/merge';
import { readGame, setPlayed } from '../model/played';
import { emptyBoard, type Position, positionAt } from '../model/position';
import type { Context } from './context';
import { misplacement } from './entry';
import { History } from './history';
import { type SavedAs, Saver, type Versioned } from './saver';

const COMMENT_SAVE_MS = 600;
const QUIET_SAVE_MS = 2000;
/** Writing a larger tree would make browsing it stutter, so its notes wait for an edit. */
const MOST_NODES_SAVED_QUIETLY = 3000;

/** With `error`, the referee could make nothing of the position. */
export type Ruling = Verdict & { error?: string };

export function isInPlay(ruling: Ruling | null): boolean {
  return ruling !== null && ruling.result === null && ruling.error === undefined;
}

/** A version of a game, and the place in it. */
interface Moment {
  version: string;
  place: string[];
}

const gameOf = (version: string): Game => readGame(JSON.parse(version));

/** A game on the board, with the place in it. Reading `game` or `node` subscribes to changes. */
export class OpenGame implements Versioned {
  readonly cursor: Signal<GameNode>;
  readonly position: ReadonlySignal<Position>;
  /** On the cursor's position, once it has arrived. */
  readonly ruling: ReadonlySignal<Ruling | null>;
  /** In all variations. */
  readonly nodeCount: ReadonlySignal<number>;
  /** Null for a game that is only for the moment. */
  readonly saver: Saver | null;
  /** Of the analysis. */
  readonly history = new History();

  private readonly edits = signal(0);
  private readonly notes = signal(0);
  private readonly rulingsHeard = signal(0);
  private readonly asked = new WeakMap<GameNode, Promise<Ruling>>();
  private readonly heard = new WeakMap<GameNode, Ruling>();
  /** From before the comment that is being typed. */
  private beforeTyping: Moment | null = null;
  private quietSave: number | undefined;

  constructor(
    private readonly context: Context,
    private readonly tree: Game,
    file?: SavedAs,
  ) {
    this.saver = file ? new Saver(context, this, file) : null;
    this.cursor = signal(tree.end ?? endOf(tree.root));
    this.position = computed(() => positionAt(tree, this.cursor.value));
    this.ruling = computed(() => {
      this.rulingsHeard.value;
      return this.heard.get(this.cursor.value) ?? null;
    });
    this.nodeCount = computed(() => {
      this.edits.value;
      return subtree(tree.root).length;
    });
  }

  static at(context: Context, position: PositionDocument): OpenGame {
    return new OpenGame(context, gameFromPosition(position));
  }

  get game(): Game {
    this.edits.value;
    this.notes.value;
    return this.tree;
  }

  get node(): GameNode {
    this.game;
    return this.cursor.value;
  }

  get id(): string | null {
    return this.saver?.id.value ?? null;
  }

  judge(node: GameNode): Promise<Ruling> {
    const ruling = this.asked.get(node) ?? this.ask(node);
    this.asked.set(node, ruling);
    return ruling;
  }

  /** Why no stone may go there now. While the server is away, only the plain faults are seen. */
  async objectionTo(move: Point, { fouls } = { fouls: false }): Promise<string | null> {
    const node = this.cursor.value;
    const ruling = await this.context.unlessOffline(this.judge(node));
    if (node !== this.cursor.value) return this.context.texts.board.moved;
    return this.objectionUnder(ruling, this.position.value, move, fouls);
  }

  objectionUnder(ruling: Ruling | null, position: Position, move: Point, allowsFouls = false) {
    const { texts } = this.context;
    if (ruling?.error) return texts.failed(ruling.error);
    if (ruling?.result) return texts.board.gameOver;
    const foul = position.turn === 'black' && !allowsFouls && ruling?.forbidden[move];
    return foul ? texts.board.forbidden(move, foul) : misplacement(move, position, texts);
  }

  version(): string {
    setPlayed(this.tree, this.tree.end !== null);
    return JSON.stringify(documentOf(this.tree));
  }

  absorb(base: string | undefined, latest: string): boolean {
    const { rule, size, end } = this.tree;
    const wasAtEnd = this.cursor.peek() === end;
    const from = base ? gameOf(base) : gameFromPosition(emptyBoard(rule, size));
    return batch(() => {
      const place = keysTo(this.cursor.peek());
      if (!applyChanges(this.tree, from, gameOf(latest))) return false;
      this.edits.value++;
      this.goTo((wasAtEnd && this.tree.end) || followKeys(this.tree.root, place));
      return true;
    });
  }

  /** Makes a change for good, and saves it. */
  settle(change: (game: Game) => void): void {
    batch(() => {
      change(this.tree);
      this.edits.value++;
      clearTimeout(this.quietSave);
      this.saver?.save();
    });
  }

  /** Makes a change that can be undone, and saves it. */
  edit(change: (game: Game) => void): void {
    this.endTyping();
    const before = this.moment();
    this.settle((game) => {
      const last = endOf(game.root);
      change(game);
      // The result was that of another main line.
      if (!game.end && endOf(game.root) !== last) game.details.result = null;
    });
    this.remember(before);
  }

  /** Makes a change that the user did not ask for, which is saved in a quiet moment. */
  annotate(change: () => void): void {
    change();
    this.notes.value++;
    this.saveQuietly();
  }

  /** For such a change that nothing needs to be redrawn for. */
  saveQuietly(): void {
    clearTimeout(this.quietSave);
    if (this.id === null || this.nodeCount.value > MOST_NODES_SAVED_QUIETLY) return;
    this.quietSave = window.setTimeout(
      () => this.saver?.saveIfThere().catch(() => {}),
      QUIET_SAVE_MS,
    );
  }

  /** As it is typed. A large tree is saved in the pauses, so that typing stays quick. */
  comment(node: GameNode, text: string): void {
    this.beforeTyping ??= this.moment();
    node.data.comment = text || undefined;
    this.notes.value++;
    if (this.nodeCount.value > MOST_NODES_SAVED_QUIETLY) this.saver?.saveAfter(COMMENT_SAVE_MS);
    else this.saver?.save();
  }

  /** Makes all that was typed one edit. */
  endTyping(): void {
    if (this.beforeTyping) this.remember(this.beforeTyping);
    this.beforeTyping = null;
  }

  /** Goes along these moves from the cursor, and adds those that are new. */
  play(...moves: Point[]): void {
    const start = this.cursor.value;
    const known = follow(start, moves);
    if (known.number === start.number + moves.length) this.goTo(known);
    else this.edit(() => this.goTo(addLine(start, moves, this.position.value.turn)));
  }

  mayRemove(node: GameNode): boolean {
    return node.parent !== null && !isPlayed(this.game, node);
  }

  remove(node: GameNode): void {
    if (!this.mayRemove(node)) return;
    this.edit(() => {
      detach(node);
      this.goTo(node.parent);
    });
  }

  goTo(node: GameNode | null | undefined): void {
    if (node) this.cursor.value = node;
  }

  back(): void {
    this.goTo(this.cursor.value.parent);
  }

  /** Only Analyse goes on past the end of a played game. */
  get next(): GameNode | undefined {
    const isPastEnd = this.node === this.tree.end && this.context.view.value !== 'analyse';
    return isPastEnd ? undefined : this.node.children[0];
  }

  forward(): void {
    this.goTo(this.next);
  }

  toStart(): void {
    this.goTo(this.tree.root);
  }

  toEnd(): void {
    const { end } = this.tree;
    const isBeforeEnd = end?.parent && pathTo(end.parent).includes(this.node);
    if (this.next) this.goTo(isBeforeEnd ? end : endOf(this.node));
  }

  /** To the next or the previous alternative to this move. */
  toSibling(step: 1 | -1): void {
    const siblings = this.cursor.value.parent?.children ?? [];
    this.goTo(siblings[siblings.indexOf(this.cursor.value) + step]);
  }

  private moment(): Moment {
    return { version: this.version(), place: keysTo(this.cursor.peek()) };
  }

  private remember(before: Moment): void {
    const after = this.moment();
    const travel = (from: Moment, to: Moment) => (): void =>
      this.settle((game) => {
        applyChanges(game, gameOf(from.version), gameOf(to.version));
        this.goTo(followKeys(game.root, to.place));
      });
    const weight = before.version.length + after.version.length;
    this.history.record({ undo: travel(after, before), redo: travel(before, after), weight });
  }

  private async ask(node: GameNode): Promise<Ruling> {
    const { document } = positionAt(this.tree, node);
    const ruling: Ruling = await this.context.engine
      .call('judge', { position: document })
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        const nothing = {
          result: null,
          line: [],
          foul: null,
          opening: null,
          black_player: 1,
          next: null,
        };
        return { ...nothing, forbidden: {}, shapes: {}, error: error.message };
      });
    this.heard.set(node, ruling);
    this.rulingsHeard.value++;
    return ruling;
  }
}
