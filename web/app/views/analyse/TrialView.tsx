import { opponent } from '../../../board/notation';
import type { Trial } from '../../state/trial';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { Table } from '../parts/Table';
import { MoveTree } from './MoveTree';
import { DownloadProof } from './ProofBox';

/** The user defends, and the proof answers. */
export function TrialView({ trial }: { trial: Trial }) {
  const { prover, context } = useApp();
  const { proof: words, result } = context.texts;
  const { open, winner, given } = trial;
  const loser = opponent(winner);
  const isOver = open.ruling.value?.result === winner;
  const before = trial.beforeDefence;
  return (
    <Table open={open} placing={open.position.value.turn === loser ? loser : null}>
      <section class="status">
        <div role="status">
          <h2>{isOver ? result(winner) : words.trialTitle}</h2>
          <p class="note">{isOver ? words.trialOver : words.trialNote(loser)}</p>
        </div>
        <div class="row fill">
          <Button
            icon="undo"
            label={words.takeBack}
            disabled={!before}
            onClick={() => open.goTo(before)}
          />
          <Button
            icon="first"
            label={words.again}
            disabled={!before}
            onClick={() => open.toStart()}
          />
        </div>
      </section>
      <MoveTree open={open} />
      <section class="row fill">
        {given.proof && <DownloadProof proof={given.proof} />}
        <Button kind="primary" label={words.done} onClick={() => prover.endTrial()} />
      </section>
    </Table>
  );
}
