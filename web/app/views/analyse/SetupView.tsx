import { COLORS, MAX_SIDE } from '../../../board/notation';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { Segments } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { Table } from '../parts/Table';
import { UndoButtons } from '../parts/UndoButtons';
import { VariantFields } from '../parts/VariantFields';

export function SetupView({ draft }: { draft: OpenGame }) {
  const app = useApp();
  const { setup } = app;
  const { texts } = app.context;
  const { document } = draft.position.value;
  const brush = setup.brush.value;
  const problem = draft.ruling.value?.error;
  return (
    <Table open={draft} placing={brush === 'erase' ? null : brush} isInstant>
      <section class="stack grow">
        <h2>{texts.setup.title}</h2>
        <Segments
          label={texts.setup.brush}
          value={brush}
          options={[...COLORS, 'erase'] as const}
          nameOf={(name) => (name === 'erase' ? texts.setup.erase : texts.sides[name])}
          onChange={(name) => {
            setup.brush.value = name;
          }}
        />
        <Segments
          label={texts.setup.turn}
          value={document.turn}
          options={COLORS}
          nameOf={(side) => texts.sides[side]}
          onChange={(turn) => setup.change({ turn })}
        />
        <VariantFields
          rule={document.rule}
          size={document.size}
          maxSide={MAX_SIDE}
          onChange={(change) => setup.change(change)}
        />
        <div class="row">
          <Button
            icon="trash"
            label={texts.setup.clear}
            onClick={() => setup.change({ black: [], white: [] })}
          />
          <UndoButtons history={setup.history} />
        </div>
        {problem && <p class="problem">{texts.cause(problem)}</p>}
      </section>
      <section class="row fill">
        <Button label={texts.words.cancel} onClick={() => setup.end()} />
        <Button
          kind="primary"
          label={texts.setup.done}
          disabled={problem !== undefined}
          onClick={() => app.analysePosition(document).saver?.save()}
        />
      </section>
    </Table>
  );
}
