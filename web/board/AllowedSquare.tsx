import type { Square } from '../engine/types';
import { CELL, useLayout } from './layout';

/** Shades the part of the board where the next stone may not go. */
export function AllowedSquare({ square }: { square: Square }) {
  const layout = useLayout();
  const { x, y } = layout.spotOf(layout.centre) ?? { x: 0, y: 0 };
  const side = square.side * CELL;
  const inner = `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  const whole = `M0 0H${layout.width}V${layout.height}H0z`;
  return (
    <g class="allowed-square" data-side={square.side}>
      <path class="barred" d={square.outside ? inner : whole + inner} />
      <path class="edge" d={inner} />
    </g>
  );
}
