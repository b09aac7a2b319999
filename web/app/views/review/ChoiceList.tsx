import { percent } from '../../i18n/format';
import { actionText } from '../../i18n/openings';
import { mainMoves } from '../../model/game';
import { summaryNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { Disc } from '../../ui/Disc';
import { useTexts } from '../../ui/hooks';

/** The verdicts on what was chosen in the opening. */
export function ChoiceList({ open }: { open: OpenGame }) {
  const texts = useTexts();
  const choices = summaryNote.read(open.game.root)?.choices ?? [];
  if (choices.length === 0) return null;
  return (
    <ol class="rated opening-choices" aria-label={texts.newGame.opening}>
      {choices.map(({ stones, side, action, verdict, win_rate, better, win_rate_before }, i) => (
        <li key={i}>
          <button type="button" onClick={() => open.goTo(mainMoves(open.game)[stones - 1])}>
            <Disc color={side} />
            <span class="grow">
              {actionText(texts, action)}, {percent(win_rate)}%
              {better && (
                <span class="note">
                  {' '}
                  {texts.review.better}: {actionText(texts, better)}, {percent(win_rate_before)}%
                </span>
              )}
            </span>
            <b class={`verdict ${verdict}`}>{texts.review.verdicts[verdict]}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
