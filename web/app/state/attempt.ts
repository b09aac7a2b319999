import { signal } from '@preact/signals';
import { PASS } from '../../board/notation';
import { pause } from '../../engine/pause';
import type { Point, PositionDocument, Puzzle } from '../../engine/types';
import { endOf, type GameNode, mainMoves } from '../model/game';
import type { Context } from './context';
import type { MoveTaker } from './entry';
import { OpenGame } from './open-game';

const REPLY_MS = 300;
/** How long a wrong move stays on the board. */
const WRONG_MS = 700;
/** The first search is quick to say no. The second also finds wins that start quietly. */
const CHECKS = [
  { mode: 'vct', time: 5 },
  { mode: 'full', time: 1.5 },
] as const;

export type Standing = 'start' | 'checking' | 'right' | 'loses' | 'unproved' | 'solved' | 'shown';

export interface AttemptSoFar {
  moves: Point[];
  plan: Point[];
  standing: Standing;
}

/** One try at one puzzle, with the engine defending. */
export class Attempt implements MoveTaker {
  readonly open: OpenGame;
  readonly standing = signal<Standing>('start');
  readonly hint = signal<Point | null>(null);
  /** A move that is about to be taken back. */
  readonly wrongMove = signal<Point | null>(null);
  /** A winning line from the latest position. */
  private plan: Point[];
  private readonly controller = new AbortController();

  constructor(
    private readonly context: Context,
    readonly puzzle: Puzzle,
    private readonly onSolved: () => void,
  ) {
    this.open = OpenGame.at(context, puzzle.position);
    this.plan = puzzle.line;
  }

  get isOver(): boolean {
    return this.standing.value === 'solved' || this.standing.value === 'shown';
  }

  get mayPlace(): boolean {
    return !this.isOver && this.standing.value !== 'checking' && this.wrongMove.value === null;
  }

  /** Null while a move is being checked. */
  get soFar(): AttemptSoFar | null {
    const standing = this.standing.value;
    if (!this.mayPlace && !this.isOver) return null;
    const moves = mainMoves(this.open.game).flatMap(({ data }) => data.move ?? []);
    return { moves, plan: this.plan, standing };
  }

  resume({ moves, plan, standing }: AttemptSoFar): void {
    this.open.play(...moves);
    this.plan = plan;
    this.standing.value = standing;
  }

  abandon(): void {
    this.controller.abort();
  }

  async place(move: Point): Promise<string | null> {
    const { open, context } = this;
    const { practise, play, board } = context.texts;
    if (open.next) {
      open.toEnd();
      return play.backAtEnd;
    }
    if (move === PASS) return board.noPoint(move);
    const objection = this.mayPlace ? await open.objectionTo(move) : null;
    if (objection || !this.mayPlace) {
      return objection ?? (this.isOver ? board.gameOver : practise.oneAtATime);
    }
    const before = open.position.value.document;
    this.standing.value = 'checking';
    this.hint.value = null;
    open.play(move);
    context.run(this.check(before, open.node, move));
    return null;
  }

  private async check(before: PositionDocument, played: GameNode, move: Point): Promise<void> {
    const { open } = this;
    if ((await open.judge(played)).result === this.puzzle.position.turn) {
      this.standing.value = 'solved';
      return this.onSolved();
    }

    const [line] = await Promise.all([this.winWith(before, move), pause(REPLY_MS)]);
    if (Array.isArray(line)) {
      open.goTo(played);
      open.play(...line.slice(1, 2));
      this.plan = line.slice(2);
      this.standing.value = 'right';
      return;
    }
    this.wrongMove.value = move;
    this.standing.value = line;
    await pause(WRONG_MS);
    open.remove(played);
    this.wrongMove.value = null;
  }

  showHint(): void {
    this.open.toEnd();
    this.hint.value = this.plan[0] ?? null;
  }

  showSolution(): void {
    this.open.goTo(endOf(this.open.game.root));
    this.open.play(...this.plan);
    this.hint.value = null;
    this.standing.value = 'shown';
  }

  /** A proved win that starts with this move, or why there is none. */
  private async winWith(
    position: PositionDocument,
    first: Point,
  ): Promise<Point[] | 'loses' | 'unproved'> {
    if (first === this.plan[0]) return this.plan;
    for (const check of CHECKS) {
      const request = { position, first, ...check };
      const { result, line } = await this.context.engine.call(
        'solve',
        request,
        this.controller.signal,
      );
      if (result === 'win') return line;
      if (result === 'loss') return 'loses';
    }
    return 'unproved';
  }
}
