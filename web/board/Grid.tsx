import type { Point } from '../engine/types';
import { CELL, type Layout } from './layout';
import { pointName, type Size } from './notation';
import { At } from './shapes';

const LABEL_INSET = 29;

function starPoints({ width, height }: Size): Point[] {
  const stars = width % 2 === 1 && height % 2 === 1 ? [pointName(width >> 1, height >> 1)] : [];
  const side = Math.min(width, height);
  if (side < 9) return stars;
  const inset = side < 13 ? 2 : 3;
  for (const x of [inset, width - 1 - inset]) {
    for (const y of [inset, height - 1 - inset]) stars.push(pointName(x, y));
  }
  return stars;
}

/** The lines and their names, and a target for the pointer on each point. */
export function Grid({ layout }: { layout: Layout }) {
  const { rows, width, height, isSideways } = layout;
  const bottom = rows.at(-1) ?? [];
  const across = rows.map((_, row) => `M${CELL} ${(row + 1) * CELL}H${width - CELL}`);
  const down = bottom.map((_, column) => `M${(column + 1) * CELL} ${CELL}V${height - CELL}`);
  const name = (point: Point | undefined, isLetter: boolean) =>
    point?.replace(isLetter ? /\d+/ : /\D+/, '');
  return (
    <g class="grid">
      <path d={[...across, ...down].join('')} />
      <rect class="rim" x={CELL} y={CELL} width={width - 2 * CELL} height={height - 2 * CELL} />
      {starPoints(layout.size).map((point) => (
        <At key={point} point={point} class="star">
          <circle r={9} />
        </At>
      ))}
      {rows.map(([point], row) => (
        <text key={point} x={LABEL_INSET} y={(row + 1) * CELL} dy="0.36em">
          {name(point, isSideways)}
        </text>
      ))}
      {bottom.map((point, column) => (
        <text key={`under ${point}`} x={(column + 1) * CELL} y={height - LABEL_INSET} dy="0.3em">
          {name(point, !isSideways)}
        </text>
      ))}
      {rows.flatMap((points, row) =>
        points.map((point, column) => (
          <rect
            key={`at ${point}`}
            data-point={point}
            x={(column + 0.5) * CELL}
            y={(row + 0.5) * CELL}
            width={CELL}
            height={CELL}
          />
        )),
      )}
    </g>
  );
}

export function Paints() {
  return (
    <defs>
      <radialGradient id="black-stone" cx="0.36" cy="0.3" r="0.7">
        <stop offset="0" stop-color="#5c5f66" />
        <stop offset="0.45" stop-color="#25262a" />
        <stop offset="1" stop-color="#0c0c0e" />
      </radialGradient>
      <radialGradient id="white-stone" cx="0.38" cy="0.32" r="0.75">
        <stop offset="0.3" stop-color="#fff" />
        <stop offset="1" stop-color="#d5d2ca" />
      </radialGradient>
      <radialGradient id="stone-shadow">
        <stop offset="0.75" stop-color="#2b1a00" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2b1a00" stop-opacity="0" />
      </radialGradient>
    </defs>
  );
}
