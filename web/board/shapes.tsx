import type { ComponentChildren } from 'preact';
import type { Color, Point } from '../engine/types';
import { STONE_RADIUS, useLayout } from './layout';

// What the layers of a board are drawn with.

interface AtProps {
  point: Point;
  class: string;
  children: ComponentChildren;
}

/** Draws its children with the point as their origin. */
export function At({ point, class: className, children }: AtProps) {
  const spot = useLayout().spotOf(point);
  if (!spot) return null;
  return (
    <g class={className} data-at={point} transform={`translate(${spot.x} ${spot.y})`}>
      {children}
    </g>
  );
}

/** Sized to fit in a stone. */
export function Caption({ text }: { text: string | number }) {
  const { length } = String(text);
  return (
    <text dy="0.36em" font-size={length > 3 ? 26 : length > 2 ? 33 : 44}>
      {text}
    </text>
  );
}

interface StoneProps {
  point: Point;
  color: Color;
  /** `stone` is really on the board. */
  kind?: 'stone' | 'ghost' | 'imagined';
  text?: string | number;
}

export function StoneShape({ point, color, kind = 'stone', text }: StoneProps) {
  return (
    <At point={point} class={`${kind} ${color}`}>
      {kind === 'stone' && <circle class="shadow" cx={3} cy={5} r={STONE_RADIUS + 5} />}
      <circle class="body" r={STONE_RADIUS} />
      {text !== undefined && <Caption text={text} />}
    </At>
  );
}

export function Ring({ point, class: className }: { point: Point; class: string }) {
  return (
    <At point={point} class={`ring ${className}`}>
      <circle r={STONE_RADIUS - 2} />
    </At>
  );
}

/** From the first point to the last. */
export function Stroke({ points, class: className }: { points: Point[]; class: string }) {
  const layout = useLayout();
  const [from, to] = [points[0], points.at(-1)].map((point) => layout.spotOf(point ?? ''));
  if (!from || !to) return null;
  return <line class={`stroke ${className}`} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
}
