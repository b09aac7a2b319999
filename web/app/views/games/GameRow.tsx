import type { GameSummary, SavedGame } from '../../../engine/types';
import type { Texts } from '../../i18n/english';
import { headingOf } from '../../i18n/format';
import { mainLine } from '../../model/game';
import { positionAt } from '../../model/position';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { Thumbnail } from './Thumbnail';

/** "Renju · 15×15 · 28 moves · White wins" */
export function describe(texts: Texts, game: GameSummary): string {
  const { rule, width, height, moves, tree_moves, result } = game;
  const aside = tree_moves - moves.length;
  const parts = [texts.rules[rule], `${width}×${height}`, texts.moves(moves.length)];
  if (result) parts.push(texts.result(result));
  if (aside > 0) parts.push(texts.games.inVariations(aside));
  return parts.join(' · ');
}

/** What its row shows. */
export function rowTexts(
  texts: Texts,
  game: SavedGame,
): [name: string, about: string, when: string] {
  const { games: words } = texts;
  const when = new Date(game.modified * 1000).toLocaleString(texts.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  if ('error' in game) return [game.id, words.unreadable(game.error), when];
  return [headingOf(game) || words.untitled, describe(texts, game), when];
}

export function GameRow({ game }: { game: SavedGame }) {
  const app = useApp();
  const { texts } = app.context;
  const { games: words, views, analyse } = texts;
  const load = (then: (open: OpenGame) => void) => (): void =>
    app.context.run(app.library.load(game.id).then(then));
  const [name, about, when] = rowTexts(texts, game);
  const remove = (
    <Button
      kind="icon"
      icon="trash"
      label={words.delete}
      confirm={analyse.confirmRemove}
      onClick={() => app.context.run(app.library.delete(game.id))}
    />
  );
  if ('error' in game) {
    return (
      <li>
        <div class="game-link">
          <span>
            <b>{name}</b>
            <span class="problem">{about}</span>
          </span>
        </div>
        {remove}
      </li>
    );
  }
  const playOn = (open: OpenGame): void => {
    if (app.adopt(open)) app.showGame(open, 'play');
    else
      app.playFrom(
        positionAt(open.game, mainLine(open.game).at(-1) ?? open.node).document,
        'engine',
      );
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
          <b>{name}</b>
          <span class="note">{about}</span>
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
