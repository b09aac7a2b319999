import { useMemo, useState } from 'preact/hooks';
import type { SavedGame } from '../../../engine/types';
import type { Texts } from '../../i18n/english';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { useApp } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';
import { GameRow, rowTexts } from './GameRow';

const SHOWN_AT_ONCE = 200;

function searchedText(texts: Texts, game: SavedGame): string {
  const unseen = 'error' in game ? [] : [game.title, game.event, game.date, game.rule];
  return [...rowTexts(texts, game), game.id, ...unseen]
    .join(' ')
    .toLowerCase()
    .replaceAll('×', 'x');
}

export function GamesView() {
  const { context, library } = useApp();
  const { texts } = context;
  const { games: words, files } = texts;
  const list = library.list.value;
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(SHOWN_AT_ONCE);

  const exportAll = async (): Promise<void> => {
    const { file, losses } = await context.engine.exportGames();
    download('fivefold-games.sgf', file);
    if (losses) context.warn(files.lost(losses));
  };

  const wanted = search.trim().toLowerCase().replaceAll('×', 'x');
  const searched = useMemo(
    () => (wanted ? list?.games.map((game) => searchedText(texts, game)) : undefined),
    [list, texts, wanted === ''],
  );
  const shown = list?.games.filter((_, i) => searched?.[i]?.includes(wanted) ?? true) ?? [];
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
        <Button
          kind="icon"
          icon="download"
          label={words.exportAll}
          disabled={!list?.total}
          onClick={() => context.run(exportAll())}
        />
      </div>
      {list && list.games.length >= list.total && shown.length === 0 && (
        <p class="note empty card">{list.total === 0 ? words.none : words.noMatch}</p>
      )}
      <ul class="game-list card">
        {shown.slice(0, most).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      {shown.length > most && (
        <Button label={texts.words.more} onClick={() => setMost(most + SHOWN_AT_ONCE)} />
      )}
      {list && (
        <p class="note folder">
          {list.folder ? words.folder : words.inBrowser} <code>{list.folder}</code>
        </p>
      )}
    </div>
  );
}
