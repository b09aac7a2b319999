import { ImaginedLine } from '../../../board/ImaginedLine';
import { opponent } from '../../../board/notation';
import { At, Caption } from '../../../board/shapes';
import { isError, reviewNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { useApp } from '../../ui/hooks';
import { GLYPHS } from '../parts/MoveChip';

/** An error's sign on its stone, with the better line or what the error leads to. */
export function ReviewLayer({ open }: { open: OpenGame }) {
  const { reviewer } = useApp();
  const review = reviewNote.read(open.node);
  const { move } = open.node.data;
  if (!review || !move || !isError(review.verdict)) return null;
  const { verdict, side } = review;
  const line = reviewer.shownMoves(open);
  const isBetter = reviewer.shownLine.value === 'better';
  return (
    <g>
      {isBetter && line.length > 0 && (
        <At point={move} class="instead">
          <circle r={54} />
        </At>
      )}
      <ImaginedLine line={line} first={isBetter ? side : opponent(side)} />
      <At point={move} class={`badge ${verdict}`}>
        <g transform="translate(36 -36) scale(0.8)">
          <circle r={36} />
          <Caption text={GLYPHS[verdict] ?? ''} />
        </g>
      </At>
    </g>
  );
}
