import { opponent } from '../../board/notation';
import type { Color, GameDetails, Point, Turn, Verdict } from '../../engine/types';

// Actions as the API writes them: "h8", "swap", "declare:3", "offer:j7,j9", "pick:j9".

export const FREE = 'free';

/** What must be done next in an opening, as the referee has said. */
export interface OpeningTurn extends Pick<Turn, 'actions' | 'square' | 'count' | 'offers'> {
  /** The colour that the player who acts holds for now. */
  holder: Color;
}

export function openingTurnOf({
  black_player,
  next,
}: Pick<Verdict, 'black_player' | 'next'>): OpeningTurn | undefined {
  if (!next?.in_opening) return undefined;
  const { player, actions, square, count, offers } = next;
  return { holder: player === black_player ? 'black' : 'white', actions, square, count, offers };
}

export function actionsOf({ actions = '' }: GameDetails): string[] {
  return actions.split(' ').filter(Boolean);
}

export function kindOf(action: string): string {
  return /^[a-z]+\d|^pass$/.test(action) ? 'place' : (action.split(':')[0] ?? '');
}

/** What follows the colon, or the point itself. */
export function detailsOf(action: string): string[] {
  return (action.split(':').at(-1) ?? '').split(',');
}

/** The stones that they put down. */
export function stonesOf(actions: string[]): Point[] {
  return actions.filter((action) => ['place', 'pick'].includes(kindOf(action))).flatMap(detailsOf);
}

/** The colour of whoever held this one before those actions. */
export function colorAfter(color: Color, actions: string[]): Color {
  return actions.filter((action) => action === 'swap').length % 2 === 0 ? color : opponent(color);
}

/** The actions as far as they lead along these moves, and then the rest of the moves. */
export function actionsAlong(actions: string[], moves: Point[]): string[] {
  const taken: string[] = [];
  for (const action of actions) {
    const down = stonesOf(taken).length;
    if (down === moves.length || stonesOf([action]).some((stone) => stone !== moves[down])) break;
    taken.push(action);
  }
  return [...taken, ...moves.slice(stonesOf(taken).length)];
}
