import { useEffect, useState } from 'preact/hooks';
import type { GameList, SavedGame } from '../../../engine/types';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';
import { GameRow } from './GameRow';

function matches(game: SavedGame, search: string): boolean {
  const names = 'error' in game ? [] : [game.black, game.white, game.title, game.event, game.rule];
  return [game.id, ...names].join(' ').toLowerCase().includes(search.trim().toLowerCase());
}

export function GamesView() {
  const app = useApp();
  const { context } = app;
  const { games: words, files } = context.texts;
  const [list, setList] = useState<GameList | null>(null);
  const [search, setSearch] = useState('');

  const extend = async (games: SavedGame[]): Promise<void> => {
    const more = await context.engine.call('games/list', { skip: games.length });
    setList({ ...more, games: [...games, ...more.games] });
  };
  // A save on its way would be missing from the list.
  const saveState = app.study.value.saver?.state.value;
  useEffect(() => context.run(extend([])), [saveState]);
  const remove = async (id: string): Promise<void> => {
    await app.delete(id);
    await extend([]);
  };

  const shown = list?.games.filter((game) => matches(game, search)) ?? [];
  return (
    <div class="games stack">
      <div class="row">
        <h1 class="grow">{words.title}</h1>
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <DialogButton icon="folder" label={files.read} opens="open" />
      </div>
      {list && shown.length === 0 && (
        <p class="note empty card">{list.total === 0 ? words.none : words.noMatch}</p>
      )}
      <ul class="game-list card">
        {shown.map((game) => (
          <GameRow key={game.id} game={game} onDelete={() => context.run(remove(game.id))} />
        ))}
      </ul>
      {list && list.games.length < list.total && (
        <Button label={context.texts.words.more} onClick={() => context.run(extend(list.games))} />
      )}
      {list && (
        <p class="note folder">
          {words.folder} <code>{list.folder}</code>
        </p>
      )}
    </div>
  );
}
