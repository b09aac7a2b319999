import { COLORS, opponent, PASS, parseSize, type Size } from '../../board/notation';
import type { Stone } from '../../board/Stones';
import type { Color, NodeDocument, Point, PositionDocument, Rule } from '../../engine/types';
import { follow, type Game, type GameNode, pathTo, subtree } from './game';

// Where the stones stand. What they mean is for the server's referee to say.

export interface Position {
  size: Size;
  stones: Map<Point, Stone>;
  turn: Color;
  lastMove: Point | null;
  /** For the server: the latest set-up, and the moves since. */
  document: PositionDocument & { moves: Point[] };
}

export function emptyBoard(rule: Rule, size: string): PositionDocument {
  return { rule, size, black: [], white: [], turn: 'black' };
}

export function pointsOf(stones: Map<Point, Stone>, color: Color): Point[] {
  return [...stones].filter(([, stone]) => stone.color === color).map(([point]) => point);
}

function setsStones(data: NodeDocument): boolean {
  return Boolean(data.black ?? data.white ?? data.clear);
}

export function positionAt({ rule, size }: Game, node: GameNode): Position {
  const stones = new Map<Point, Stone>();
  let turn: Color = 'black';
  const asSetUp = (): Position['document'] => {
    const [black, white] = [pointsOf(stones, 'black'), pointsOf(stones, 'white')];
    return { rule, size, black, white, turn, moves: [] };
  };

  let document = asSetUp();
  for (const { data, number, children } of pathTo(node)) {
    for (const point of data.clear ?? []) stones.delete(point);
    for (const color of COLORS) for (const point of data[color] ?? []) stones.set(point, { color });
    const mover: Color = data.side ?? data.turn ?? children[0]?.data.side ?? turn;
    if (setsStones(data) || mover !== turn) {
      turn = mover;
      document = asSetUp();
    }
    if (!data.move) continue;
    if (data.move !== PASS) stones.set(data.move, { color: turn, number });
    document.moves.push(data.move);
    turn = opponent(turn);
  }
  return { size: parseSize(size), stones, turn, lastMove: node.data.move ?? null, document };
}

export function setUpOf({ stones, turn, document: { rule, size } }: Position): PositionDocument {
  return { rule, size, black: pointsOf(stones, 'black'), white: pointsOf(stones, 'white'), turn };
}

export function isSamePosition(a: PositionDocument, b: PositionDocument): boolean {
  const text = ({ rule, size, black, white, turn, moves = [] }: PositionDocument): string =>
    [rule, size, black, white, turn, moves].join('|');
  return text(a) === text(b);
}

/** Its moves may start from any set-up in the tree, or from any move out of turn. */
export function findPosition(game: Game, wanted: PositionDocument): GameNode | undefined {
  const starts = subtree(game.root).filter(
    ({ parent, data, children }) =>
      !parent || !data.move || children.some((child) => child.data.side === data.side),
  );
  return starts
    .map((start) => follow(start, wanted.moves ?? []))
    .find((node) => isSamePosition(positionAt(game, node).document, wanted));
}
