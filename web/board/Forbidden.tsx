import type { Foul, Point, Verdict } from '../engine/types';
import { useLayout } from './layout';
import { At, Stroke } from './shapes';

export type Ruling = Pick<Verdict, 'result' | 'foul' | 'forbidden' | 'shapes'>;

interface Props {
  ruling: Ruling | null;
  /** The point that is pointed at. */
  point: Point;
}

/** Renju's forbidden points, or the one that Black lost by. */
export function Forbidden({ ruling }: Pick<Props, 'ruling'>) {
  const points = ruling && !ruling.result ? Object.keys(ruling.forbidden) : [];
  if (ruling?.foul) points.push(ruling.foul.point);
  return (
    <g>
      {points.map((point) => (
        <At key={point} point={point} class="forbidden">
          <path d="M-17-17L17 17M17-17L-17 17" />
        </At>
      ))}
    </g>
  );
}

/** The lines that make the point that is pointed at forbidden. */
export function FoulLines({ ruling, point }: Props) {
  const shapes = ruling?.result ? [] : ruling?.shapes[point];
  return (
    <g>
      {shapes?.map((shape) => (
        <Stroke key={shape.join()} points={shape} class="foul" />
      ))}
    </g>
  );
}

/** The same in words, clear of those lines. */
export function ForbiddenTip({
  ruling,
  point,
  word,
}: Props & { word: (point: Point, foul: Foul) => string }) {
  const layout = useLayout();
  const foul = ruling?.result ? undefined : ruling?.forbidden[point];
  const spot = layout.spotOf(point);
  if (!foul || !spot) return null;
  return (
    <p class={`board-tip ${spot.y > layout.height / 2 ? 'high' : 'low'}`} role="tooltip">
      {word(point, foul)}
    </p>
  );
}
