import { coordinatesOf } from '../../../board/notation';
import type { GameSummary } from '../../../engine/types';

/** The main line's stones, with the first mover's dark. */
export function Thumbnail({ game: { moves, width, height } }: { game: GameSummary }) {
  const dots = (parity: number): string =>
    moves
      .filter((_, i) => i % 2 === parity)
      .map(coordinatesOf)
      .map((at) => (at ? `M${at.x + 1} ${height - at.y}h0` : ''))
      .join('');
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width + 1} ${height + 1}`} aria-hidden="true">
      <path d={dots(0)} stroke="#17181b" />
      <path d={dots(1)} stroke="#fff" />
    </svg>
  );
}
