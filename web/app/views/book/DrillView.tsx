import { COLORS } from '../../../board/notation';
import { Ring } from '../../../board/shapes';
import { Drill } from '../../state/drill';
import { Button } from '../../ui/Button';
import { Segments } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { Table } from '../parts/Table';

const TONES = { waiting: '', asking: 'start', missed: 'loses', done: 'solved', empty: '' };

export function DrillView({ drill }: { drill: Drill }) {
  const app = useApp();
  const { texts } = app.context;
  const words = texts.drill;
  const standing = drill.standing.value;
  const replace = (next: Drill | null): void => {
    app.drill.value = next;
  };
  return (
    <Table
      open={drill.open}
      placing={standing === 'asking' || standing === 'missed' ? drill.side : null}
      over={drill.answers.value.map((point) => <Ring key={point} point={point} class="hint" />)}
    >
      <section class="stack">
        <h2>{words.title}</h2>
        <p class={`standing ${TONES[standing]}`} role="status">
          {words.standings[standing]}
        </p>
        <Segments
          label={texts.newGame.color}
          value={drill.side}
          options={COLORS}
          nameOf={(side) => texts.sides[side]}
          onChange={(side) =>
            replace(new Drill(app.context, app.study.value.position.value.document, side))
          }
        />
        <p class="note">{words.due(drill.missed.value.length)}</p>
        <div class="row fill">
          <Button
            kind={standing === 'done' ? 'primary' : 'plain'}
            label={words.next}
            onClick={() => drill.nextLine()}
          />
          <Button label={texts.proof.done} onClick={() => replace(null)} />
        </div>
      </section>
    </Table>
  );
}
