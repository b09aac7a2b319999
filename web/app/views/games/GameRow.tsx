import type { GameSummary, SavedGame } from '../../../engine/types';
import type { Texts } from '../../i18n/english';
import { headingOf } from '../../i18n/format';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { Thumbnail } from './Thumbnail';

/** "Renju · 15×15 · 28 moves · White wins" */
export function describe(texts: Texts, game: GameSummary): string {
  const { rule, width, height, tree_moves, result } = game;
  const parts = [texts.rules[rule], `${width}×${height}`, texts.moves(tree_moves)];
  return [...parts, ...(result ? [texts.result(result)] : [])].join(' · ');
}

export function GameRow({ game, onDelete }: { game: SavedGame; onDelete: () => void }) {
  const app = useApp();
  const { texts } = app.context;
  const { games: words, views, analyse } = texts;
  const load = (then: (open: OpenGame) => void) => (): void =>
    app.context.run(app.load(game.id).then(then));
  const when = new Date(game.modified * 1000).toLocaleString(texts.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const remove = (
    <Button
      kind="icon"
      icon="trash"
      label={words.delete}
      confirm={analyse.confirmRemove}
      onClick={onDelete}
    />
  );
  if ('error' in game) {
    return (
      <li>
        <div class="game-link">
          <span>
            <b>{game.id}</b>
            <span class="problem">
              {words.unreadable}: {game.error}
            </span>
          </span>
        </div>
        {remove}
      </li>
    );
  }
  const playOn = (open: OpenGame): void => {
    if (app.adopt(open)) app.showGame(open, 'play');
    else app.playFrom(open.position.value.document, 'engine');
  };
  return (
    <li>
      <button
        type="button"
        class="game-link"
        onClick={load((open) => app.showGame(open, 'analyse'))}
      >
        <Thumbnail game={game} />
        <span>
          <b>{headingOf(game) || words.untitled}</b>
          <span class="note">{describe(texts, game)}</span>
          <span class="note">{when}</span>
        </span>
      </button>
      {game.result === null && (
        <Button kind="icon" icon="play" label={words.resume} onClick={load(playOn)} />
      )}
      <Button
        kind="icon"
        icon="review"
        label={views.review}
        disabled={game.moves.length === 0}
        onClick={load((open) => app.review(open))}
      />
      {remove}
    </li>
  );
}
