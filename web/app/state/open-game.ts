import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isOnBoard, PASS } from '../../board/notation';
import { Refusal } from '../../engine/engine';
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
  subtree,
} from '../model/game';
import { type Position, positionAt } from '../model/position';
import type { Context } from './context';
import type { Saver } from './saver';

const QUIET_SAVE_MS = 2000;
/** Writing a larger tree would make browsing it stutter, so its notes wait for an edit. */
const MOST_NODES_SAVED_QUIETLY = 3000;

/** With `error`, the referee could make nothing of the position. */
export type Ruling = Verdict & { error?: string };

export function isInPlay(ruling: Ruling | null): boolean {
  return ruling !== null && ruling.result === null && ruling.error === undefined;
}

/** A game on the board, with the place in it. Reading `game` or `node` subscribes to changes. */
export class OpenGame {
  readonly cursor: Signal<GameNode>;
  readonly position: ReadonlySignal<Position>;
  /** On the cursor's position, once it has arrived. */
  readonly ruling: ReadonlySignal<Ruling | null>;
  /** In all variations. */
  readonly nodeCount: ReadonlySignal<number>;

  private readonly edits = signal(0);
  private readonly notes = signal(0);
  private readonly rulingsHeard = signal(0);
  private readonly asked = new WeakMap<GameNode, Promise<Ruling>>();
  private readonly heard = new WeakMap<GameNode, Ruling>();
  private hasUnsavedComment = false;
  private quietSave: number | undefined;

  /** Without a saver, the game is only for the moment. */
  constructor(
    private readonly context: Context,
    private readonly tree: Game,
    readonly saver: Saver | null = null,
  ) {
    this.cursor = signal(endOf(tree.root));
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

  static at(context: Context, position: PositionDocument, saver: Saver | null = null): OpenGame {
    return new OpenGame(context, gameFromPosition(position), saver);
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

  /** Whether a stone may go there; if not, tells the user why. */
  async allows(move: Point, { fouls } = { fouls: false }): Promise<boolean> {
    const { texts } = this.context;
    const node = this.cursor.value;
    const { size, stones, turn } = this.position.value;
    const ruling = await this.judge(node);
    if (node !== this.cursor.value) return false;
    const foul = turn === 'black' && !fouls ? ruling.forbidden[move] : undefined;
    if (!isInPlay(ruling)) this.context.tell(ruling.error ?? texts.board.gameOver);
    else if (move !== PASS && !isOnBoard(move, size)) this.context.tell(texts.board.noPoint(move));
    else if (stones.has(move)) this.context.tell(texts.board.occupied(move));
    else if (foul) this.context.tell(texts.board.forbidden(move, foul));
    else return true;
    return false;
  }

  /** Makes a change, and saves it. */
  edit(change: (game: Game) => void): void {
    batch(() => {
      change(this.tree);
      this.edits.value++;
      clearTimeout(this.quietSave);
      this.saver?.save(documentOf(this.tree));
    });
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
    this.quietSave = setTimeout(() => this.saver?.refresh(documentOf(this.tree)), QUIET_SAVE_MS);
  }

  /** As it is typed. A large tree is saved only by `saveComment`, so that typing stays quick. */
  comment(node: GameNode, text: string): void {
    node.data.comment = text || undefined;
    this.hasUnsavedComment = true;
    this.notes.value++;
    if (this.nodeCount.value <= MOST_NODES_SAVED_QUIETLY) this.saveComment();
  }

  saveComment(): void {
    if (this.hasUnsavedComment) this.edit(() => {});
    this.hasUnsavedComment = false;
  }

  /** Cancels a save that is still to come, for a game whose file is being deleted. */
  forget(): void {
    clearTimeout(this.quietSave);
  }

  /** Goes along these moves from the cursor, and adds those that are new. */
  play(...moves: Point[]): void {
    const start = this.cursor.value;
    const known = follow(start, moves);
    if (known.number === start.number + moves.length) this.goTo(known);
    else this.edit(() => this.goTo(addLine(start, moves, this.position.value.turn)));
  }

  remove(node: GameNode): void {
    if (!node.parent) return;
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

  forward(): void {
    this.goTo(this.cursor.value.children[0]);
  }

  toStart(): void {
    this.goTo(this.tree.root);
  }

  toEnd(): void {
    this.goTo(endOf(this.cursor.value));
  }

  /** To the next or the previous alternative to this move. */
  toSibling(step: 1 | -1): void {
    const siblings = this.cursor.value.parent?.children ?? [];
    this.goTo(siblings[siblings.indexOf(this.cursor.value) + step]);
  }

  private async ask(node: GameNode): Promise<Ruling> {
    const { document } = positionAt(this.tree, node);
    const ruling: Ruling = await this.context.engine
      .call('judge', { position: document })
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        const nothing = { result: null, line: [], foul: null, opening: null };
        return { ...nothing, forbidden: {}, shapes: {}, error: error.message };
      });
    this.heard.set(node, ruling);
    this.rulingsHeard.value++;
    return ruling;
  }
}
