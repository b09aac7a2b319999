import type { OpenGame } from '../state/open-game';
import { useApp } from '../ui/hooks';
import { useLayout } from './layout';
import { At, Stroke } from './shapes';

/** Renju's forbidden points, or the one that Black lost by. */
export function Forbidden({ open }: { open: OpenGame }) {
  const ruling = open.ruling.value;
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
export function FoulLines({ open }: { open: OpenGame }) {
  const point = useApp().context.pointed.value ?? '';
  const ruling = open.ruling.value;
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
export function ForbiddenTip({ open }: { open: OpenGame }) {
  const { pointed, texts } = useApp().context;
  const layout = useLayout();
  const point = pointed.value ?? '';
  const ruling = open.ruling.value;
  const foul = ruling?.result ? undefined : ruling?.forbidden[point];
  const spot = layout.spotOf(point);
  if (!foul || !spot) return null;
  return (
    <p class={`board-tip ${spot.y > layout.height / 2 ? 'high' : 'low'}`} role="tooltip">
      {texts.board.forbidden(point, foul)}
    </p>
  );
}
