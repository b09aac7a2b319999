import { COLORS } from '../../board/notation';
import type { Color, OpeningStep, Point, Rule } from '../../engine/types';
import { areTexts, Note } from './notes';

export const LEVELS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'classic'];
export const FULL_STRENGTH = '10';

/** What the "New game" dialog asks. */
export interface MatchSettings {
  rule: Rule;
  size: string;
  opponent: 'engine' | 'person';
  level: string;
  /** In Swap2, Black is the one who opens. */
  color: Color | 'random';
  swap2: boolean;
  /** For each side; 0 for no clock. */
  minutes: number;
  increment: number;
  /** The engine's, without a clock. */
  secondsPerMove: number;
}

/** The name of a step in the engine's table of Swap2. */
export type Swap2Step = string;

export const ENDINGS = ['board', 'resignation', 'time'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface MatchState {
  /** The engine's colour. Until Swap2 is over, the opener counts as Black. */
  engine: Color | null;
  level: string;
  secondsPerMove: number;
  /** How many moves of the main line were played; analysis may have added more. */
  played: number;
  /** How many of them cannot be taken back. */
  fixed: number;
  swap2: Swap2Step | null;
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
  ({ engine, level, secondsPerMove, played, fixed, swap2, clock, ending, waiting, origin }) =>
    (engine === null || COLORS.includes(engine)) &&
    LEVELS.includes(level) &&
    secondsPerMove > 0 &&
    [played, fixed].every(Number.isInteger) &&
    (swap2 === null || typeof swap2 === 'string') &&
    (clock === null || [clock.black, clock.white, clock.increment].every(Number.isFinite)) &&
    (ending === null || ENDINGS.includes(ending)) &&
    areTexts(waiting ?? []) &&
    typeof (origin?.game ?? '') === 'string',
);

export function initialState(
  settings: MatchSettings,
  played: number,
  steps: OpeningStep[],
): MatchState {
  const isBlack = settings.color === 'random' ? Math.random() < 0.5 : settings.color === 'black';
  const seconds = settings.minutes * 60;
  return {
    engine: settings.opponent === 'person' ? null : isBlack ? 'white' : 'black',
    level: settings.level,
    secondsPerMove: settings.secondsPerMove,
    played,
    fixed: played,
    swap2: (settings.swap2 && steps[0]?.name) || null,
    clock: seconds > 0 ? { black: seconds, white: seconds, increment: settings.increment } : null,
    ending: null,
  };
}

/** The seat of the player who acts, which in an opening is not the colour of the next stone. */
export function actorOf(step: OpeningStep | null, turn: Color): Color {
  if (step === null) return turn;
  return step.actor === 'first' ? 'black' : 'white';
}

/** The name of the step once that many stones are down. */
export function stepAfter(
  steps: OpeningStep[],
  step: OpeningStep | null,
  stones: number,
): Swap2Step | null {
  return steps.find((each) => each.stones === stones)?.next ?? step?.name ?? null;
}
