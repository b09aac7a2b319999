import {
  type Color,
  MOVE_VERDICTS,
  type MoveReview,
  type MoveVerdict,
  type ReviewSummary,
} from '../../engine/types';
import type { GameNode } from './game';

// What the page keeps in a game's private SGF properties, each a JSON object with a version.

const VERSION = 1;

export class Note<Value extends object> {
  /** A record can come from anywhere, so a value counts only if `isValid` says so. */
  constructor(
    private readonly property: string,
    private readonly isValid: (value: Value) => boolean,
  ) {}

  read(node: GameNode): Value | null {
    const text = node.data.properties?.[this.property]?.[0];
    if (!text) return null;
    try {
      const value: Value & { version: number } = JSON.parse(text);
      return value.version === VERSION && this.isValid(value) ? value : null;
    } catch {
      return null;
    }
  }

  write(node: GameNode, value: Value): void {
    node.data.properties ??= {};
    node.data.properties[this.property] = [JSON.stringify({ version: VERSION, ...value })];
  }

  erase(node: GameNode): void {
    delete node.data.properties?.[this.property];
  }
}

export const areTexts = (list: string[]): boolean => list.every((item) => typeof item === 'string');

export const evaluationNote = new Note<{ black: number; depth: number }>(
  'FFE',
  ({ black }) => black >= 0 && black <= 1,
);

export const reviewNote = new Note<MoveReview>(
  'FFR',
  (review) =>
    MOVE_VERDICTS.includes(review.verdict) &&
    areTexts([review.reason, ...review.line, ...review.better_line]) &&
    review.reasons.every(({ points, formations }) =>
      areTexts([...points, ...formations.flatMap(({ stones }) => stones)]),
    ),
);

/** Of the main line's `moves`, those after a five are not `reviewed`. */
export const summaryNote = new Note<ReviewSummary & { moves: number; reviewed: number }>(
  'FFS',
  ({ accuracy, choices = [] }) =>
    'black' in accuracy &&
    choices.every(
      ({ verdict, action, better }) =>
        MOVE_VERDICTS.includes(verdict) && areTexts([action, better ?? '']),
    ),
);

export const playedNote = new Note<{ isPlayed: boolean }>(
  'FFP',
  ({ isPlayed }) => typeof isPlayed === 'boolean',
);

export function isError(verdict: MoveVerdict): boolean {
  return verdict !== 'best' && verdict !== 'good';
}

export function forBlack(winRate: number, side: Color): number {
  return side === 'black' ? winRate : 1 - winRate;
}

/** Black's win rate after this node, from its review or else its analysis. */
export function blackWinRate(node: GameNode): number | null {
  const review = reviewNote.read(node);
  if (review) return forBlack(review.win_rate, review.side);
  return evaluationNote.read(node)?.black ?? null;
}
