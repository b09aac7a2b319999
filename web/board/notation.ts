import type { Color, Point } from '../engine/types';

export const PASS: Point = 'pass';
export const COLORS: readonly Color[] = ['black', 'white'];
export const MIN_SIDE = 5;
export const MAX_SIDE = 32;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export interface Size {
  width: number;
  height: number;
}

export function opponent(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

/** Who plays that many moves after `first`. */
export function moverAt(first: Color, plies: number): Color {
  return plies % 2 === 0 ? first : opponent(first);
}

export function columnName(x: number): string {
  return (x < LETTERS.length ? '' : 'a') + LETTERS.charAt(x % LETTERS.length);
}

/** Both count from 0, and row 0 is the bottom one. */
export function pointName(x: number, y: number): Point {
  return columnName(x) + (y + 1);
}

export function coordinatesOf(point: Point): { x: number; y: number } | null {
  const [, prefix, letter, row] = /^(a?)([a-z])([1-9]\d?)$/.exec(point) ?? [];
  if (!letter) return null;
  return { x: LETTERS.indexOf(letter) + (prefix ? LETTERS.length : 0), y: Number(row) - 1 };
}

export function isOnBoard(point: Point, size: Size): boolean {
  const at = coordinatesOf(point);
  return at !== null && at.x < size.width && at.y < size.height;
}

/** "h8 i9" or "H8I9" as a list. What is no point comes out as a word that is on no board. */
export function splitPoints(text: string): Point[] {
  return text.toLowerCase().match(/pass|[a-z]+\d*|[^\s,]+/g) ?? [];
}

/** "15" or "20x10". */
export function parseSize(text: string): Size {
  const [width = 15, height = width] = text.split('x').map(Number);
  return { width, height };
}

export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function fits({ width, height }: Size, maxSide: number): boolean {
  return [width, height].every((n) => Number.isInteger(n) && n >= MIN_SIDE && n <= maxSide);
}

/** "A" for the first of a list, and numbers once the letters run out. */
export function letterAt(index: number): string {
  return LETTERS[index]?.toUpperCase() ?? `${index + 1}`;
}
