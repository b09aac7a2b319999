import type { OpenGame } from '../state/open-game';
import { useApp } from '../ui/hooks';
import { At, Ring, StoneShape, Stroke } from './shapes';

/** With the last move and the winning line marked. */
export function Stones({ open }: { open: OpenGame }) {
  const numbers = useApp().context.preferences.numbers.value;
  const { stones, lastMove } = open.position.value;
  const line = open.ruling.value?.line ?? [];
  return (
    <g>
      {[...stones].map(([point, { color, number }]) => (
        <StoneShape key={point} point={point} color={color} text={numbers ? number : undefined} />
      ))}
      {!numbers && <Stroke points={line} class="winning" />}
      {line.map((point) => (
        <Ring key={point} point={point} class="winning" />
      ))}
      {lastMove && numbers && <Ring point={lastMove} class="last" />}
      {lastMove && !numbers && (
        <At point={lastMove} class="last">
          <circle r={13} />
        </At>
      )}
    </g>
  );
}
