import { COLORS } from '../../../board/notation';
import type { ReviewSummary } from '../../../engine/types';
import type { OpenGame } from '../../state/open-game';
import { Disc } from '../../ui/Disc';
import { useTexts } from '../../ui/hooks';

/** Each side's accuracy. */
export function Scores({ open, summary }: { open: OpenGame; summary: ReviewSummary | null }) {
  const { review, sides } = useTexts();
  return (
    <div class="row fill scores">
      {COLORS.map((side) => {
        const accuracy = summary?.accuracy[side];
        return (
          <p key={side} class="row" title={open.game.details[side]}>
            <Disc color={side} />
            <span class="unseen">{sides[side]}</span>
            <span class="note">{review.accuracy}</span>
            <b>{typeof accuracy === 'number' ? `${Math.round(accuracy)}%` : '–'}</b>
          </p>
        );
      })}
    </div>
  );
}
