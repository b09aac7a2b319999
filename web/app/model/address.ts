import {
  fits,
  isOnBoard,
  MAX_SIDE,
  PASS,
  parseSize,
  sizeName,
  splitPoints,
} from '../../board/notation';
import { type PositionDocument, RULES } from '../../engine/types';

export const VIEWS = ['play', 'analyse', 'review', 'practise', 'games'] as const;
export type View = (typeof VIEWS)[number];

/** What the URL says: "#/analyse?rule=renju&moves=h8i9&game=ID". */
export interface Address {
  view: View;
  game?: string | null;
  position?: PositionDocument;
  /** Whether the position is being set up. */
  setup?: boolean;
  puzzle?: number;
  /** Whether the puzzle is one of the user's own. */
  own?: boolean;
}

/** A part of the URL that makes no position. */
export class AddressError extends Error {}

const POSITION_KEYS = ['rule', 'size', 'black', 'white', 'turn', 'moves'];

function positionIn(query: URLSearchParams): PositionDocument {
  const rule = RULES.find((name) => name === (query.get('rule') ?? 'freestyle'));
  if (!rule) throw new AddressError(`rule=${query.get('rule')}`);
  const size = parseSize(query.get('size') ?? '15');
  if (!fits(size, MAX_SIDE)) throw new AddressError(`size=${query.get('size')}`);
  const turn = query.get('turn') ?? 'black';
  if (turn !== 'black' && turn !== 'white') throw new AddressError(`turn=${turn}`);

  const taken = new Set<string>();
  const pointsIn = (key: string): string[] => {
    const points = splitPoints(query.get(key) ?? '');
    for (const point of points) {
      if (point === PASS && key === 'moves') continue;
      if (!isOnBoard(point, size) || taken.has(point)) throw new AddressError(point);
      taken.add(point);
    }
    return points;
  };
  const [black, white, moves] = [pointsIn('black'), pointsIn('white'), pointsIn('moves')];
  return { rule, size: sizeName(size), black, white, turn, moves };
}

/** Throws AddressError. */
export function parseAddress(hash: string): Address {
  const [path, search] = hash.split('?');
  const query = new URLSearchParams(search);
  return {
    view: VIEWS.find((view) => path === `#/${view}`) ?? 'play',
    game: query.get('game'),
    position: POSITION_KEYS.some((key) => query.has(key)) ? positionIn(query) : undefined,
    setup: query.has('setup'),
    puzzle: Number(query.get('puzzle')) || undefined,
    own: query.has('own'),
  };
}

export function formatAddress({ view, game, position, setup, puzzle, own }: Address): string {
  const fields = {
    rule: position?.rule,
    size: position?.size !== '15x15' && position?.size,
    black: position?.black.join(''),
    white: position?.white.join(''),
    turn: position?.turn === 'white' && 'white',
    moves: position?.moves?.join(''),
    game,
    setup,
    puzzle,
    own,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(fields)) if (value) query.set(key, String(value));
  return `#/${view}${query.toString() && '?'}${query}`;
}
