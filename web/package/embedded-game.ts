import { signal } from '@preact/signals';
import {
  fits,
  isOnBoard,
  MAX_SIDE,
  moverAt,
  PASS,
  parseSize,
  splitPoints,
} from '../board/notation';
import type { Stone } from '../board/Stones';
import type { Color, GameDocument, Point, PositionDocument, Rule } from '../engine/types';
import type { Engine } from './engine';

const CHECK_SECONDS = 5;

export type Standing = 'start' | 'checking' | 'right' | 'wrong' | 'solved';
type Attributes = (name: string) => string | null;

/** The set-up and the main line of a record. */
export function positionOfGame({ rule, size, nodes }: GameDocument): PositionDocument {
  const line = [0];
  nodes.forEach(({ parent }, index) => {
    if (index > 0 && (parent ?? index - 1) === line.at(-1)) line.push(index);
  });
  const main = line.flatMap((index) => nodes[index] ?? []);
  const first = main.findIndex(({ move }) => move);
  const setUp = first < 0 ? main : main.slice(0, first + 1);
  return {
    rule,
    size,
    black: setUp.flatMap((node) => node.black ?? []),
    white: setUp.flatMap((node) => node.white ?? []),
    turn: main[first]?.side ?? setUp.findLast(({ turn }) => turn)?.turn ?? 'black',
    moves: main.flatMap(({ move }) => move ?? []),
  };
}

export function positionOfAttributes(attribute: Attributes): PositionDocument {
  const size = attribute('size') ?? '15';
  if (!fits(parseSize(size), MAX_SIDE)) throw new Error(`'${size}' is not a board's size`);
  const points = (name: string): Point[] => splitPoints(attribute(name) ?? '');
  const [black, white, moves] = [points('black'), points('white'), points('moves')];
  const stones = [...black, ...white, ...moves.filter((move) => move !== PASS)];
  const bad = stones.find(
    (point, i) => !isOnBoard(point, parseSize(size)) || stones.indexOf(point) < i,
  );
  if (bad) throw new Error(`${bad} is not an empty point of the board`);
  const turn = attribute('turn') === 'white' ? 'white' : 'black';
  return { rule: (attribute('rule') ?? 'freestyle') as Rule, size, black, white, turn, moves };
}

/** A game to step through or, with an engine to defend, a puzzle that starts where it ends. */
export class EmbeddedGame {
  readonly moves = signal<Point[]>([]);
  readonly standing = signal<Standing>('start');
  readonly given: Point[];
  readonly solver: Color;

  constructor(
    readonly position: PositionDocument,
    private readonly engine: () => Promise<Engine>,
  ) {
    this.given = position.moves ?? [];
    this.solver = moverAt(position.turn, this.given.length);
    this.show(this.given.length);
  }

  get stones(): Map<Point, Stone> {
    const { black, white, turn } = this.position;
    const stones = new Map<Point, Stone>();
    for (const point of black) stones.set(point, { color: 'black' });
    for (const point of white) stones.set(point, { color: 'white' });
    this.moves.value.forEach((move, i) => {
      if (move !== PASS) stones.set(move, { color: moverAt(turn, i), number: i + 1 });
    });
    return stones;
  }

  show(count: number): void {
    this.moves.value = this.given.slice(0, Math.max(count, 0));
    this.standing.value = 'start';
  }

  /** A move that is not proved to win is taken back. */
  async attempt(move: Point): Promise<void> {
    if (this.stones.has(move) || ['checking', 'solved'].includes(this.standing.value)) return;
    const before = this.moves.value;
    this.moves.value = [...before, move];
    this.standing.value = 'checking';
    const engine = await this.engine();
    const position = { ...this.position, moves: before };
    const { forbidden } = await engine.judge({ position });
    const isFoul = this.solver === 'black' && move in forbidden;
    const solution = isFoul
      ? null
      : await engine.solve({ position, first: move, mode: 'vct', time: CHECK_SECONDS });
    const line = solution?.result === 'win' ? solution.line : [];
    this.moves.value = [...before, ...line.slice(0, 2)];
    this.standing.value = line.length === 0 ? 'wrong' : line.length === 1 ? 'solved' : 'right';
  }
}
