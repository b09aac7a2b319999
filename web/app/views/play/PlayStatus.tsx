import { COLORS, opponent } from '../../../board/notation';
import type { Texts } from '../../i18n/english';
import type { Match } from '../../state/match';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';

/** Said until the user has moved with the colour that the opening gave them. */
function colorsAfterSwap({ state, open }: Match, { play }: Texts): string | null {
  const { engine, played, swap2 } = state.value;
  const laid = open.game.details.opening_moves;
  return engine && !swap2 && laid > 0 && played <= laid + 1 ? play.colors(engine) : null;
}

function wording(match: Match, texts: Texts): [headline: string, detail?: string] {
  const { play } = texts;
  const { ending, engine, swap2 } = match.state.value;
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
  if (swap2) return [engine ? 'Swap2' : `Swap2 · ${details[actor]}`, play.swap2[swap2]];
  const headline = engine ? play.yourMove : texts.toMove(actor);
  const hint = match.hint.value?.node === match.head.value ? match.hint.value : null;
  if (hint) return [headline, hint.move ? play.hintIs(hint.move) : texts.analyse.starting];
  return [headline, last ?? play.firstMove];
}

/** Whose turn it is or how the game ended, with the choices that go with it. */
export function PlayStatus({ match }: { match: Match }) {
  const app = useApp();
  const { texts } = app.context;
  const state = match.state.value;
  const { origin } = state;
  const [headline, detail] = wording(match, texts);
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
      {match.isChoosing && !state.ending && !match.isEnginesTurn.value && (
        <div class="row fill">
          {COLORS.map((color) => (
            <Button
              key={color}
              label={texts.play.take(color)}
              onClick={() => match.choose(color)}
            />
          ))}
          {match.step?.next && <Button label={texts.play.addTwo} onClick={() => match.addTwo()} />}
        </div>
      )}
    </section>
  );
}
