import { useEffect, useState } from 'preact/hooks';
import type { MoveReview, Point } from '../../../engine/types';
import { percent } from '../../i18n/format';
import { isError, reviewNote } from '../../model/notes';
import { positionAt } from '../../model/position';
import type { OpenGame } from '../../state/open-game';
import { MOST_SHOWN_MOVES } from '../../state/reviewer';
import { Button } from '../../ui/Button';
import { Disc } from '../../ui/Disc';
import { useAnswerInView, useApp } from '../../ui/hooks';

/** The engine words them. A review keeps the English, and the data for any other language. */
function Reasons({ review }: { review: MoveReview }) {
  const { context } = useApp();
  const language = context.preferences.language.value;
  const { reason, reasons, side } = review;
  const key = `${language} ${side} ${reason}`;
  const [worded, setWorded] = useState({ key: '', text: '' });
  useEffect(() => {
    if (language === 'en') return;
    const controller = new AbortController();
    const asked = context.engine.call('reasons', { reasons, side, language }, controller.signal);
    context.run(asked.then(({ text }) => setWorded({ key, text })));
    return () => controller.abort();
  }, [key]);
  if (language === 'en') return <p>{context.texts.review.reason(reason)}</p>;
  return <p>{worded.key === key ? context.texts.review.reason(worded.text) : '…'}</p>;
}

/** The verdict on the current move, and why. */
export function MoveCard({ open }: { open: OpenGame }) {
  const app = useApp();
  const words = app.context.texts.review;
  const { node, game } = open;
  const { parent } = node;
  const { shownLine } = app.reviewer;
  const review = reviewNote.read(node);
  const card = useAnswerInView(node, review?.verdict);
  if (!review || !parent) {
    return (
      <section class="move-card">
        <p class="note empty">{words.pickMove}</p>
      </section>
    );
  }
  const { verdict, side, win_rate, win_rate_before } = review;
  const tryAgain = (): void => {
    const origin = open.id === null ? undefined : { game: open.id, number: node.number };
    app.playFrom(positionAt(game, parent).document, 'engine', origin);
  };
  const toggle = (name: 'better' | 'follows', line: Point[]) =>
    line.length > 0 && (
      <button
        type="button"
        class="line-toggle"
        aria-pressed={shownLine.value === name}
        onClick={() => {
          shownLine.value = shownLine.value === name ? null : name;
        }}
      >
        <b>{words[name]}</b> {line.slice(0, MOST_SHOWN_MOVES).join(' ')}
      </button>
    );
  return (
    <section class="move-card stack tight" ref={card}>
      <div class="stack tight" aria-live="polite">
        <div class="row">
          <Disc color={side} number={node.number} />
          <h2>{node.data.move}</h2>
          <b class={`verdict ${verdict}`}>{words.verdicts[verdict]}</b>
          <span class="note grow change">
            {verdict !== 'best' && `${percent(win_rate_before)}% → `}
            {percent(win_rate)}%
          </span>
        </div>
        <Reasons review={review} />
        {review.doubtful && <p class="note">{words.doubtful}</p>}
      </div>
      {isError(verdict) && (
        <>
          <div>
            {toggle('better', review.better_line)}
            {toggle('follows', review.line)}
          </div>
          <Button icon="undo" label={words.tryAgain} onClick={tryAgain} />
        </>
      )}
    </section>
  );
}
