import type { Color, Point } from '../engine/types';
import { At, Ring, StoneShape, Stroke } from './shapes';

export interface Stone {
  color: Color;
  /** Of its move. A set-up stone has none. */
  number?: number;
}

interface Props {
  stones: Map<Point, Stone>;
  lastMove: Point | null;
  /** The winning one, if any. */
  line: Point[];
  numbers: boolean;
}

/** With the last move and the winning line marked. */
export function Stones({ stones, lastMove, line, numbers }: Props) {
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
