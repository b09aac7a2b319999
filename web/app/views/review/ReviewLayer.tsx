import { ImaginedLine } from '../../../board/ImaginedLine';
import { opponent } from '../../../board/notation';
import { At, Caption } from '../../../board/shapes';
import { isError, reviewNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { GLYPHS } from '../parts/MoveChip';

export type ShownLine = 'better' | 'follows' | null;

export const MOST_SHOWN_MOVES = 9;

/** An error's sign on its stone, with the better line or what the error leads to. */
export function ReviewLayer({ open, shownLine }: { open: OpenGame; shownLine: ShownLine }) {
  const review = reviewNote.read(open.node);
  const { move } = open.node.data;
  if (!review || !move || !isError(review.verdict)) return null;
  const { verdict, side, better_line, line } = review;
  return (
    <g>
      {shownLine === 'better' && better_line.length > 0 && (
        <>
          <At point={move} class="instead">
            <circle r={54} />
          </At>
          <ImaginedLine line={better_line.slice(0, MOST_SHOWN_MOVES)} first={side} />
        </>
      )}
      {shownLine === 'follows' && (
        <ImaginedLine line={line.slice(0, MOST_SHOWN_MOVES)} first={opponent(side)} />
      )}
      <At point={move} class={`badge ${verdict}`}>
        <g transform="translate(36 -36) scale(0.8)">
          <circle r={36} />
          <Caption text={GLYPHS[verdict] ?? ''} />
        </g>
      </At>
    </g>
  );
}
