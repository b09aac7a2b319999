import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Point } from '../engine/types';
import { pointName, type Size } from './notation';

/** The distance between two lines, and from the outer ones to the edge, in the drawing's units. */
export const CELL = 100;
export const STONE_RADIUS = 46;

export interface Orientation {
  quarterTurns: number;
  mirrored: boolean;
}

export interface Spot {
  x: number;
  y: number;
}

/** Where each point of a board is drawn. */
export class Layout {
  /** As seen, from the top left. */
  readonly rows: Point[][];
  readonly width: number;
  readonly height: number;
  readonly isSideways: boolean;
  private readonly spots = new Map<Point, Spot>();

  constructor(
    readonly size: Size,
    { quarterTurns, mirrored }: Orientation,
  ) {
    let rows = Array.from({ length: size.height }, (_, row) =>
      Array.from({ length: size.width }, (_, x) => pointName(x, size.height - 1 - row)),
    );
    if (mirrored) for (const row of rows) row.reverse();
    for (let turn = 0; turn < quarterTurns; turn++) rows = turnedClockwise(rows);
    this.rows = rows;
    this.isSideways = quarterTurns % 2 === 1;
    this.width = ((rows[0]?.length ?? 0) + 1) * CELL;
    this.height = (rows.length + 1) * CELL;
    rows.forEach((points, row) => {
      points.forEach((point, column) => {
        this.spots.set(point, { x: (column + 1) * CELL, y: (row + 1) * CELL });
      });
    });
  }

  /** Nothing for a pass. */
  spotOf(point: Point): Spot | undefined {
    return this.spots.get(point);
  }

  /** That many steps right and down, or the same point at the edge. */
  neighbour(point: Point, right: number, down: number): Point {
    const { x, y } = this.spotOf(point) ?? { x: CELL, y: CELL };
    return this.rows[y / CELL - 1 + down]?.[x / CELL - 1 + right] ?? point;
  }

  get centre(): Point {
    return pointName(this.size.width >> 1, this.size.height >> 1);
  }
}

function turnedClockwise(rows: Point[][]): Point[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as Point).reverse());
}

export const LayoutContext = createContext<Layout | null>(null);

export function useLayout(): Layout {
  const layout = useContext(LayoutContext);
  if (!layout) throw new Error('a layer is outside the board');
  return layout;
}
