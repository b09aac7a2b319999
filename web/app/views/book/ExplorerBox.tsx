import { useRef } from 'preact/hooks';
import type { BookPosition } from '../../../engine/types';
import { headingOf } from '../../i18n/format';
import { Drill } from '../../state/drill';
import { GROWING_SECONDS } from '../../state/explorer';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { useApp } from '../../ui/hooks';
import { Progress } from '../../ui/Progress';
import { DialogButton } from '../parts/DialogButton';
import { BookMoves } from './BookMoves';
import { ResultBar } from './ResultBar';

function Games() {
  const app = useApp();
  const { explorer, context } = app;
  const { texts } = context;
  const listed = explorer.games.value;
  if (!listed?.total) return null;
  return (
    <details class="book-games">
      <summary>{texts.book.gamesHere(listed.total)}</summary>
      <ol class="rated">
        {listed.games.map((game) => (
          <li key={game.id}>
            <button type="button" onClick={() => context.run(app.openFromBook(game.id))}>
              <span class="grow">{headingOf(game) || texts.games.untitled}</span>
              <span class="note">
                {[game.result && texts.result(game.result), game.date].filter(Boolean).join(' · ')}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {listed.games.length < listed.total && (
        <Button
          kind="quiet"
          label={texts.words.more}
          onClick={() => context.run(explorer.listMore())}
        />
      )}
    </details>
  );
}

function Contents({ found, open }: { found: BookPosition; open: OpenGame }) {
  const { explorer, context } = useApp();
  const words = context.texts.book;
  const { document } = open.position.value;
  return (
    <>
      {found.moves.length > 0 ? (
        <BookMoves moves={found.moves} />
      ) : (
        <p class="note">{words.noMoves}</p>
      )}
      <ResultBar tally={found} />
      <Games />
      <textarea
        key={found.comment}
        rows={found.comment ? 2 : 1}
        aria-label={words.comment}
        placeholder={words.comment}
        defaultValue={found.comment}
        onChange={(event) => context.run(explorer.comment(document, event.currentTarget.value))}
      />
    </>
  );
}

function BookTools({ open }: { open: OpenGame }) {
  const { explorer, context, drill } = useApp();
  const words = context.texts.book;
  const { document, size, turn } = open.position.value;
  const chooser = useRef<HTMLInputElement>(null);
  const addChosen = (): void => {
    context.run(explorer.add([...(chooser.current?.files ?? [])]));
    if (chooser.current) chooser.current.value = '';
  };
  const save = async (): Promise<void> => {
    const { file, losses } = await context.engine.exportBook({ position: document, format: 'sgf' });
    download('book.sgf', file);
    if (losses) context.tell(context.texts.files.lost(losses));
  };
  const mayGrow = isInPlay(open.ruling.value) && context.engineFits(size) && !explorer.growth.value;
  const startDrill = (): void => {
    drill.value = new Drill(context, document, turn);
  };
  return (
    <div class="row book-tools">
      <Button
        kind="tool"
        icon="upload"
        label={words.addFiles}
        onClick={() => chooser.current?.click()}
      />
      <Button
        kind="tool"
        icon="games"
        label={words.addMine}
        onClick={() => context.run(explorer.addSavedGames())}
      />
      <Button
        kind="tool"
        icon="plus"
        label={words.grow}
        disabled={!mayGrow}
        onClick={() => explorer.startGrowing()}
      />
      <Button kind="tool" icon="practise" label={context.texts.drill.start} onClick={startDrill} />
      <Button
        kind="tool"
        icon="download"
        label={words.export}
        onClick={() => context.run(save())}
      />
      <input ref={chooser} type="file" multiple hidden onChange={addChosen} />
    </div>
  );
}

/** The book of this rule and size, at the position on the board. */
export function ExplorerBox({ open }: { open: OpenGame }) {
  const { explorer, context } = useApp();
  const words = context.texts.book;
  const [found, growth] = [explorer.found.value, explorer.growth.value];
  return (
    <section class="stack tight side-box explorer">
      <div class="row">
        <input
          type="search"
          class="grow"
          aria-label={words.player}
          placeholder={words.player}
          value={explorer.player.value}
          onInput={(event) => {
            explorer.player.value = event.currentTarget.value;
          }}
        />
        {explorer.player.value.trim() && <DialogButton label={words.report} opens="player" />}
      </div>
      {explorer.isAdding.value && <p role="status">{words.adding}</p>}
      {growth && (
        <Progress
          label={words.growing(growth.searches)}
          value={growth.seconds / GROWING_SECONDS}
          onStop={() => explorer.stopGrowing()}
        />
      )}
      {found && <Contents found={found} open={open} />}
      <BookTools open={open} />
    </section>
  );
}
