import { mainMoves } from '../../model/game';
import { isError, reviewNote, summaryNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { Disc } from '../../ui/Disc';
import { useCurrentInView, useTexts } from '../../ui/hooks';

export function ErrorList({ open }: { open: OpenGame }) {
  const { review: words, board } = useTexts();
  const current = open.node;
  const summary = summaryNote.read(open.game.root);
  const errors = mainMoves(open.game).flatMap((node) => {
    const review = reviewNote.read(node);
    return review && isError(review.verdict) ? { node, review } : [];
  });
  return (
    <section class="moves errors" aria-label={words.errors} ref={useCurrentInView(current)}>
      {summary && errors.length === 0 && <p class="note empty">{words.noErrors}</p>}
      {errors.map(({ node, review: { side, verdict } }) => (
        <button
          type="button"
          key={node}
          class="move"
          aria-current={node === current}
          aria-label={`${board.played(node.number, side, node.data.move ?? '')}, ${words.verdicts[verdict]}`}
          onClick={() => open.goTo(node)}
        >
          <Disc color={side} number={node.number} />
          <span class="point">{node.data.move}</span>
          <b class={`glyph ${verdict}`}>{words.verdicts[verdict]}</b>
          {summary?.turning_point === node.number && (
            <span class="note grow change">{words.turningPoint}</span>
          )}
        </button>
      ))}
    </section>
  );
}
