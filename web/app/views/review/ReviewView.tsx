import { mainMoves } from '../../model/game';
import { summaryNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { Progress } from '../../ui/Progress';
import { DialogButton } from '../parts/DialogButton';
import { EvaluationBar } from '../parts/EvaluationBar';
import { GameHeading } from '../parts/GameHeading';
import { RecordPicker } from '../parts/RecordPicker';
import { Table } from '../parts/Table';
import { ChoiceList } from './ChoiceList';
import { ErrorList } from './ErrorList';
import { MoveCard } from './MoveCard';
import { ReviewLayer } from './ReviewLayer';
import { Scores } from './Scores';
import { WinRateGraph } from './WinRateGraph';

function Work({ open }: { open: OpenGame }) {
  const { reviewer, context } = useApp();
  const { review, tooLarge } = context.texts;
  if (!reviewer.canReview(open)) return <p class="note">{tooLarge(context.info.max_side)}</p>;
  if (reviewer.job.value?.open === open) {
    return (
      <Progress
        label={review.working}
        value={reviewer.progress.value}
        onStop={() => reviewer.stop()}
      />
    );
  }
  if (reviewer.isReviewed(open))
    return <Scores open={open} summary={summaryNote.read(open.game.root)} />;
  return (
    <Button
      kind="primary"
      icon="review"
      label={review.start}
      onClick={() => reviewer.start(open)}
    />
  );
}

export function ReviewView() {
  const { study, reviewer, context } = useApp();
  const { review, analyse } = context.texts;
  const open = study.value;
  const { turn } = open.position.value;
  if (mainMoves(open.game).length === 0) {
    return (
      <Table open={open} placing={turn}>
        <section class="stack">
          <h2>{review.title}</h2>
          <RecordPicker />
        </section>
      </Table>
    );
  }
  const mayStart = reviewer.canReview(open) && reviewer.job.value?.open !== open;
  return (
    <Table
      open={open}
      placing={turn}
      over={<ReviewLayer open={open} />}
      gauge={<EvaluationBar open={open} />}
    >
      <GameHeading open={open} hasNames />
      <section>
        <WinRateGraph open={open} />
      </section>
      <section
        class={
          mayStart && reviewer.isReviewed(open) ? 'review-work stack done' : 'review-work stack'
        }
      >
        <Work open={open} />
      </section>
      <ErrorList open={open} />
      <MoveCard open={open} />
      <ChoiceList open={open} />
      <div class="tools">
        <DialogButton kind="tool" icon="folder" label={review.another} opens="open" />
        <Button
          kind="tool"
          icon="review"
          label={review.deeper}
          disabled={!mayStart}
          onClick={() => reviewer.start(open, 'deep')}
        />
        <DialogButton kind="tool" icon="download" label={analyse.export} opens="export" />
      </div>
    </Table>
  );
}
