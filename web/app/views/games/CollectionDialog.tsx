import { headingOf } from '../../i18n/format';
import type { Collection } from '../../state/importer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../../ui/hooks';
import { describe } from './GameRow';

/** Picks one game of a file that has several. */
export function CollectionDialog({ collection }: { collection: Collection }) {
  const { importer, context } = useApp();
  const { texts } = context;
  const close = (): void => {
    importer.collection.value = null;
  };
  return (
    <Dialog title={texts.files.pick(collection.total)} onClose={close}>
      <div class="choices">
        {collection.games.map((game, i) => (
          <button
            type="button"
            key={game}
            onClick={() => context.run(importer.pick(collection, i))}
          >
            <span class="note">{i + 1}</span>
            <span class="grow">
              <b>{headingOf(game)}</b>
              <p class="note">{describe(texts, game)}</p>
            </span>
          </button>
        ))}
      </div>
      {collection.games.length < collection.total && (
        <Button
          label={texts.words.more}
          onClick={() => context.run(importer.listMore(collection))}
        />
      )}
    </Dialog>
  );
}
