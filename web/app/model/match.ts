import { COLORS } from '../../board/notation';
import type { Color, Point, Rule } from '../../engine/types';
import { areTexts, Note } from './notes';
import { FREE, type OpeningTurn } from './opening';

export const LEVELS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'classic'];
export const FULL_STRENGTH = '10';

/** What the "New game" dialog asks. */
export interface MatchSettings {
  rule: Rule;
  size: string;
  opponent: 'engine' | 'person';
  level: string;
  /** Under an opening rule, Black is the one who opens. */
  color: Color | 'random';
  opening?: string;
  /** Stored before there were other opening rules. */
  swap2?: boolean;
  /** For each side; 0 for no clock. */
  minutes: number;
  increment: number;
  /** The engine's, without a clock. */
  secondsPerMove: number;
}

export function openingRuleOf({ opening, swap2 }: MatchSettings): string {
  return opening ?? (swap2 ? 'swap2' : FREE);
}

export const ENDINGS = ['board', 'resignation', 'time'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface MatchState {
  /** The engine's colour. A swap changes it. */
  engine: Color | null;
  level: string;
  secondsPerMove: number;
  /** How many moves of the main line were played; analysis may have added more. */
  played: number;
  /** How many of them cannot be taken back. */
  fixed: number;
  /** The step of a Swap2 opening, in a game that was stored without its actions. */
  swap2: string | null;
  /** While the opening lasts. */
  opening?: OpeningTurn;
  /** The fifth moves that are marked, and not yet offered. */
  marked?: Point[];
  /** Seconds. */
  clock: (Record<Color, number> & { increment: number }) | null;
  ending: Ending | null;
  /** Moves made while the server was away, which the referee has yet to see. */
  waiting?: Point[];
  /** The move of a reviewed game that this one tries again. */
  origin?: { game: string; number: number };
}

export const matchNote = new Note<MatchState>(
  'FFM',
  ({
    engine,
    level,
    secondsPerMove,
    played,
    fixed,
    swap2,
    opening,
    marked,
    clock,
    ending,
    waiting,
    origin,
  }) =>
    (engine === null || COLORS.includes(engine)) &&
    LEVELS.includes(level) &&
    secondsPerMove > 0 &&
    [played, fixed].every(Number.isInteger) &&
    (swap2 === null || typeof swap2 === 'string') &&
    (clock === null || [clock.black, clock.white, clock.increment].every(Number.isFinite)) &&
    (ending === null || ENDINGS.includes(ending)) &&
    (!opening ||
      (COLORS.includes(opening.holder) && areTexts([...opening.actions, ...opening.offers]))) &&
    areTexts([...(waiting ?? []), ...(marked ?? [])]) &&
    typeof (origin?.game ?? '') === 'string',
);

export function initialState(
  settings: MatchSettings,
  played: number,
  opening?: OpeningTurn,
): MatchState {
  const isBlack = settings.color === 'random' ? Math.random() < 0.5 : settings.color === 'black';
  const seconds = settings.minutes * 60;
  return {
    engine: settings.opponent === 'person' ? null : isBlack ? 'white' : 'black',
    level: settings.level,
    secondsPerMove: settings.secondsPerMove,
    played,
    fixed: played,
    swap2: null,
    opening,
    clock: seconds > 0 ? { black: seconds, white: seconds, increment: settings.increment } : null,
    ending: null,
  };
}
