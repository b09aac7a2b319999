import { Branches, RecordMarks } from '../../../board/RecordMarks';
import { cycleMark } from '../../model/marks';
import { emptyBoard, setUpOf } from '../../model/position';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { DrillView } from '../book/DrillView';
import { ExplorerBox } from '../book/ExplorerBox';
import { DialogButton } from '../parts/DialogButton';
import { EvaluationBar } from '../parts/EvaluationBar';
import { GameHeading } from '../parts/GameHeading';
import { Table } from '../parts/Table';
import { EngineLines } from './EngineLines';
import { MoveTree } from './MoveTree';
import { NodeEditor } from './NodeEditor';
import { OpeningBox } from './OpeningBox';
import { OverlayLayer } from './OverlayLayer';
import { OverlayPicker } from './OverlayPicker';
import { ProofBox } from './ProofBox';
import { SetupView } from './SetupView';
import { TrialView } from './TrialView';

function Tools({ open }: { open: OpenGame }) {
  const app = useApp();
  const { analyse } = app.context.texts;
  const position = open.position.value;
  const { rule, size } = position.document;
  return (
    <div class="tools">
      <Button
        kind="tool"
        icon="plus"
        label={analyse.newBoard}
        onClick={() => app.analysePosition(emptyBoard(rule, size))}
      />
      <Button
        kind="tool"
        icon="edit"
        label={analyse.setUp}
        onClick={() => app.setup.begin(setUpOf(position))}
      />
      <DialogButton kind="tool" icon="folder" label={analyse.open} opens="open" />
      <DialogButton kind="tool" icon="download" label={analyse.export} opens="export" />
      <DialogButton kind="tool" icon="info" label={analyse.details} opens="details" />
      <Button
        kind="tool"
        icon="play"
        label={analyse.playFromHere}
        disabled={open.ruling.value !== null && !isInPlay(open.ruling.value)}
        onClick={() => app.playFrom(position.document, 'engine')}
      />
    </div>
  );
}

/** Where the variations go on, beside any disc of the engine's. */
function Ways({ open }: { open: OpenGame }) {
  const { analyser, overlays } = useApp();
  const lines = overlays.chosen.value === 'lines' ? (analyser.analysis?.lines ?? []) : [];
  const nodes = open.node.children.map(({ data }) => data);
  return <Branches nodes={nodes} covered={lines.map(({ move }) => move)} />;
}

export function AnalyseView() {
  const { study, setup, prover, drill, overlays } = useApp();
  if (setup.draft.value) return <SetupView draft={setup.draft.value} />;
  if (prover.trial.value) return <TrialView trial={prover.trial.value} />;
  if (drill.value) return <DrillView drill={drill.value} />;
  const open = study.value;
  const chosen = overlays.chosen.value;
  const Box = chosen === 'book' ? ExplorerBox : chosen === 'opening' ? OpeningBox : ProofBox;
  return (
    <Table
      open={open}
      placing={open.position.value.turn}
      onMark={(point) => open.edit(() => cycleMark(open.node, point))}
      under={
        <>
          <OverlayLayer open={open} />
          <Ways open={open} />
        </>
      }
      over={<RecordMarks data={open.node.data} stones={open.position.value.stones} />}
      gauge={<EvaluationBar open={open} />}
    >
      <GameHeading open={open} hasNames />
      <EngineLines open={open} />
      <OverlayPicker open={open} />
      <Box open={open} />
      <MoveTree open={open} />
      <NodeEditor open={open} />
      <Tools open={open} />
    </Table>
  );
}
