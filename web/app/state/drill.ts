import { signal } from '@preact/signals';
import { pause } from '../../engine/pause';
import type { BookMove, Color, Point, PositionDocument } from '../../engine/types';
import type { Context } from './context';
import { type MoveTaker, misplacement } from './entry';
import { OpenGame } from './open-game';
import { browserShelf } from './storage';

const REPLY_MS = 300;
/** A move that the book rates this far below its best is no part of a repertoire. */
const WORST_LOSS = 0.1;

const pointsOf = ({ move, same }: BookMove): Point[] => [move, ...same];

/** The libraries' moves, or without any those of the games. */
function repertoireOf(moves: BookMove[]): BookMove[] {
  const listed = moves.some((move) => move.in_library)
    ? moves.filter((move) => move.in_library)
    : moves;
  const best = Math.max(...listed.map(({ win_rate }) => win_rate ?? 0));
  return listed.filter(({ win_rate }) => win_rate === null || win_rate >= best - WORST_LOSS);
}

/** A move is the likelier the more often it was played. */
function drawFrom(moves: BookMove[]): Point | undefined {
  let rest = Math.random() * moves.reduce((sum, { games }) => sum + games + 1, 0);
  return moves.find(({ games }) => {
    rest -= games + 1;
    return rest < 0;
  })?.move;
}

/** The user plays one side of the book from memory, and the page the other. */
export class Drill implements MoveTaker {
  readonly standing = signal<'waiting' | 'asking' | 'missed' | 'done' | 'empty'>('waiting');
  /** Once a move has been missed. */
  readonly answers = signal<Point[]>([]);
  /** The ways to the positions that were missed, the longest ago first. They outlast the page. */
  readonly missed = signal<string[]>([]);
  private readonly board;
  private readonly key: string;
  private wanted: Point[] = [];

  constructor(
    private readonly context: Context,
    private readonly start: PositionDocument,
    readonly side: Color,
  ) {
    const { rule, size, black, white, turn } = start;
    this.key = `drill.${[rule, size, black, white, turn, side].join('.')}`;
    this.board = signal(OpenGame.at(context, start));
    this.nextLine();
  }

  get open(): OpenGame {
    return this.board.value;
  }

  nextLine(): void {
    this.board.value = OpenGame.at(this.context, this.start);
    this.remember((lines) => lines);
    this.context.run(this.goOn(this.open));
  }

  async place(move: Point): Promise<string | null> {
    const { open, context } = this;
    const standing = this.standing.value;
    if (standing !== 'asking' && standing !== 'missed')
      return context.texts.drill.standings[standing];
    open.toEnd();
    const objection = misplacement(move, open.position.value, context.texts);
    if (objection) return objection;
    const { line } = this;
    const others = (lines: string[]): string[] => lines.filter((other) => other !== line);
    if (!this.wanted.includes(move)) {
      this.remember((lines) => [...others(lines), line]);
      this.answers.value = this.wanted;
      this.standing.value = 'missed';
      return null;
    }
    if (standing === 'asking') this.remember(others);
    open.play(move);
    context.run(this.goOn(open));
    return null;
  }

  /** With a space after each move. */
  private get line(): string {
    return this.open.position.value.document.moves.map((move) => `${move} `).join('');
  }

  private remember(change: (lines: string[]) => string[]): void {
    const lines = change(browserShelf.read<string[]>(this.key) ?? []);
    browserShelf.write(this.key, lines);
    this.missed.value = lines;
  }

  private async goOn(open: OpenGame): Promise<void> {
    this.standing.value = 'waiting';
    this.answers.value = [];
    const { document, turn } = open.position.value;
    const isOwn = turn === this.side;
    const [{ moves }] = await Promise.all([
      this.context.engine.call('book/show', { position: document }),
      pause(isOwn ? 0 : REPLY_MS),
    ]);
    if (open !== this.open) return;
    open.toEnd();
    if (moves.length === 0) {
      this.standing.value =
        document.moves.length > (this.start.moves?.length ?? 0) ? 'done' : 'empty';
    } else if (isOwn) {
      this.wanted = repertoireOf(moves).flatMap(pointsOf);
      this.standing.value = 'asking';
    } else {
      const { line } = this;
      const known = moves.flatMap(pointsOf);
      const due = this.missed.value.flatMap((missed) =>
        known.filter((move) => missed.startsWith(`${line}${move} `)),
      );
      open.play(due[0] ?? drawFrom(moves) ?? '');
      await this.goOn(open);
    }
  }
}
