import type { NodeDocument, Point } from '../engine/types';
import type { Stone } from './Stones';
import { At, Caption } from './shapes';

export const MARKS = ['circles', 'triangles', 'squares', 'crosses'] as const;
type Mark = (typeof MARKS)[number];

const OUTLINES: Record<Mark, string> = {
  triangles: 'M0-26L24 16H-24z',
  squares: 'M-19-19H19V19H-19z',
  circles: 'M0-22a22 22 0 1 0 .1 0z',
  crosses: 'M-18-18L18 18M18-18L-18 18',
};
const LONGEST_LABEL = 5;

/** The record's own marks and labels. */
export function RecordMarks({ data, stones }: { data: NodeDocument; stones: Map<Point, Stone> }) {
  const ground = (point: Point) => `mark on-${stones.get(point)?.color ?? 'board'}`;
  return (
    <g>
      {MARKS.flatMap((kind) =>
        (data[kind] ?? []).map((point) => (
          <At key={kind + point} point={point} class={ground(point)}>
            <path d={OUTLINES[kind]} />
          </At>
        )),
      )}
      {Object.entries(data.labels ?? {}).map(([point, text]) => (
        <At key={point} point={point} class={ground(point)}>
          {!stones.has(point) && <circle r={34} />}
          <Caption text={[...text].slice(0, LONGEST_LABEL).join('')} />
        </At>
      ))}
    </g>
  );
}

/** Where the variations go on from here. The main one has the largest dot. */
export function Branches({ nodes, covered }: { nodes: NodeDocument[]; covered: Point[] }) {
  if (nodes.length < 2) return null;
  return (
    <g>
      {nodes.map(({ move, side }, i) => (
        <At key={i} point={move ?? ''} class={`branch ${side}`}>
          <circle
            class={covered.includes(move ?? '') ? 'aside' : undefined}
            r={i === 0 ? 20 : 14}
          />
        </At>
      ))}
    </g>
  );
}
