import { opponent } from '../../../board/notation';
import type { Texts } from '../../i18n/english';
import { actionText, taskText } from '../../i18n/openings';
import { actionsOf, kindOf } from '../../model/opening';
import type { Match } from '../../state/match';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';
import { OpeningButtons } from './OpeningTask';

/** Said until the user has moved with the colour that the opening gave them. */
function colorsAfterSwap({ state, open }: Match, { play }: Texts): string | null {
  const { engine, played, opening } = state.value;
  const laid = open.game.details.opening_moves;
  return engine && !opening && laid > 0 && played <= laid + 1 ? play.colors(engine) : null;
}

/** The choices since the last stone, which the board does not show. */
function lastChoices({ open }: Match, texts: Texts): string {
  const actions = actionsOf(open.game.details);
  const choices = actions.slice(actions.findLastIndex((action) => kindOf(action) === 'place') + 1);
  return choices.length > 0
    ? texts.openings.chosen(choices.map((action) => actionText(texts, action)))
    : '';
}

function wording(match: Match, texts: Texts, rule: string): [headline: string, detail?: string] {
  const { play } = texts;
  const { ending, engine, opening } = match.state.value;
  const { details } = match.open.game;
  const actor = match.actor.value;
  if (!actor) {
    const result = details.result ?? 'draw';
    if (result === 'draw') return [texts.result(result), play.boardFull];
    const isWon = engine && result === opponent(engine);
    return [isWon ? play.youWin : texts.result(result), play.endings[ending ?? 'board']];
  }
  const { move, side } = match.head.value.data;
  const last = colorsAfterSwap(match, texts) ?? (move && side && play.lastMove(side, move));
  if (match.waiting.length > 0) return [play.waitingForServer, match.waiting.join(' ')];
  if (match.isEnginesTurn.value) return [play.thinking, last];
  const hint = match.suggestion;
  const hinted =
    hint &&
    (hint.actions
      ? play.hintIs(hint.actions.map((action) => actionText(texts, action)).join(' '))
      : texts.analyse.starting);
  if (opening) {
    const task = taskText(texts, opening, match.head.value.number);
    return [
      `${rule} · ${engine ? texts.openings.youHold(actor) : details[actor]}`,
      hinted ?? `${lastChoices(match, texts)} ${task}`,
    ];
  }
  return [engine ? play.yourMove : texts.toMove(actor), hinted ?? last ?? play.firstMove];
}

/** Whose turn it is or how the game ended, with the choices that go with it. */
export function PlayStatus({ match }: { match: Match }) {
  const app = useApp();
  const { texts } = app.context;
  const state = match.state.value;
  const { origin } = state;
  const [headline, detail] = wording(
    match,
    texts,
    app.context.openingTitle(match.open.game.details.opening_rule),
  );
  return (
    <section class="status">
      <div role="status">
        <h2>{headline}</h2>
        <p class="note">{detail}</p>
      </div>
      {state.played === 0 && (
        <DialogButton icon="settings" label={texts.play.change} opens="newGame" />
      )}
      {state.ending && app.reviewer.canReview(match.open) && (
        <Button
          kind="primary"
          icon="review"
          label={texts.play.review}
          onClick={() => app.review(match.open)}
        />
      )}
      {origin && (
        <Button
          icon="back"
          label={texts.review.back}
          onClick={() => app.context.run(app.showMove(origin, 'review'))}
        />
      )}
      {!state.ending && !match.isEnginesTurn.value && <OpeningButtons match={match} />}
    </section>
  );
}
