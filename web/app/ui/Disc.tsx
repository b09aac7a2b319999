import type { Color } from '../../engine/types';

/** A small stone among text. */
export function Disc({ color, number }: { color: Color; number?: number }) {
  return (
    <span class={`disc ${color}`} aria-hidden="true">
      {number}
    </span>
  );
}
