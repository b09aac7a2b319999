import type { Color, Point } from '../engine/types';
import { moverAt } from './notation';
import { Ring, StoneShape } from './shapes';

/** Moves that have not been played, numbered from 1. */
export function ImaginedLine({ line, first }: { line: Point[]; first: Color }) {
  return (
    <g>
      {line.map((point, i) => (
        <StoneShape key={i} kind="imagined" point={point} color={moverAt(first, i)} text={i + 1} />
      ))}
      {line[0] && <Ring point={line[0]} class="suggested" />}
    </g>
  );
}
