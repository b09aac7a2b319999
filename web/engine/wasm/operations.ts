import type { Operations } from '../types';

/** A search takes time, and may report progress. */
export const KINDS: Record<keyof Operations, 'quick' | 'search'> = {
  info: 'quick',
  judge: 'quick',
  threats: 'quick',
  policy: 'quick',
  'proof/answer': 'quick',
  reasons: 'quick',
  analyze: 'search',
  move: 'search',
  swap2: 'search',
  balance: 'search',
  solve: 'search',
  defences: 'search',
  verify: 'search',
  review: 'search',
  puzzles: 'search',
  'puzzles/starter': 'quick',
  import: 'quick',
  export: 'quick',
  'games/list': 'quick',
  'games/load': 'quick',
  'games/save': 'quick',
  'games/delete': 'quick',
  'games/restore': 'quick',
  'games/revision': 'quick',
  advise: 'search',
  solutions: 'search',
  'book/add': 'quick',
  'book/add-saved': 'quick',
  'book/show': 'quick',
  'book/games': 'quick',
  'book/game': 'quick',
  'book/comment': 'quick',
  'book/player': 'quick',
  'book/export': 'quick',
  'book/prove': 'search',
  bench: 'search',
  'games/export': 'quick',
  'book/grow': 'search',
};

export function isSearch(operation: string): boolean {
  return KINDS[operation as keyof Operations] === 'search';
}
