import { headingOf } from '../../i18n/format';
import type { Pending } from '../../state/importer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../../ui/hooks';
import { describe } from './GameRow';

function Damage({ pending }: { pending: Pending }) {
  const { importer, context } = useApp();
  const { texts } = context;
  const [first] = pending.games;
  return (
    <>
      <ul class="warnings">
        {pending.warnings.map((warning) => (
          <li key={warning}>{texts.cause(warning)}</li>
        ))}
      </ul>
      {first && pending.total === 1 && <p class="note">{describe(texts, first)}</p>}
      <div class="row fill">
        <Button label={texts.words.cancel} onClick={() => importer.discard(pending)} />
        <Button
          kind="primary"
          label={texts.files.openPart}
          onClick={() => importer.accept(pending)}
        />
      </div>
    </>
  );
}

function Games({ pending }: { pending: Pending }) {
  const { importer, context } = useApp();
  const { texts } = context;
  return (
    <>
      <div class="choices">
        {pending.games.map((game, i) => (
          <button type="button" key={game} onClick={() => context.run(importer.pick(pending, i))}>
            <span class="note">{i + 1}</span>
            <span class="grow">
              <b>{headingOf(game)}</b>
              <p class="note">{describe(texts, game)}</p>
            </span>
          </button>
        ))}
      </div>
      {pending.games.length < pending.total && (
        <Button label={texts.words.more} onClick={() => context.run(importer.listMore(pending))} />
      )}
    </>
  );
}

/** Asks whether a damaged file is wanted, and which game of a file that has several. */
export function ImportDialog({ pending }: { pending: Pending }) {
  const { importer, context } = useApp();
  const { files } = context.texts;
  const isDamaged = pending.warnings.length > 0;
  return (
    <Dialog
      title={isDamaged ? files.damaged : files.pick(pending.total)}
      onClose={() => importer.discard(pending)}
    >
      {isDamaged ? <Damage pending={pending} /> : <Games pending={pending} />}
    </Dialog>
  );
}
