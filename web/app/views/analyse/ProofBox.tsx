import { compact } from '../../i18n/format';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { type Finding, winnerOf } from '../../state/prover';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Select } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { LineMoves } from '../parts/LineMoves';

export function DownloadProof({ proof }: { proof: string }) {
  const file = (): Blob => new Blob([proof], { type: 'application/json' });
  return (
    <Button
      icon="download"
      label={useApp().context.texts.proof.download}
      onClick={() => download('proof.json', file())}
    />
  );
}

function Outcome({ finding, open }: { finding: Finding; open: OpenGame }) {
  const { prover, context } = useApp();
  const words = context.texts.proof;
  const { result, line, proof, candidate, refuted } = finding.solution;
  if (result !== 'win' && result !== 'loss') {
    return (
      <>
        <b>{words.outcomes[result]}</b>
        {candidate && <p class="note">{words.soFar(candidate, refuted ?? [])}</p>}
        {result === 'unknown' && finding.status && (
          <p class="note">
            {words.inBook(finding.status)} {words.goesOn}
          </p>
        )}
      </>
    );
  }
  return (
    <>
      <b class="proved">{words.proved(winnerOf(finding))}</b>
      <LineMoves line={line} onPlay={(moves) => open.play(...moves)} />
      {proof && (
        <div class="row fill">
          <Button
            kind="primary"
            label={words.tryDefence}
            onClick={() => prover.startTrial(finding)}
          />
          <DownloadProof proof={proof} />
        </div>
      )}
    </>
  );
}

export function ProofBox({ open }: { open: OpenGame }) {
  const { prover, analyser, context } = useApp();
  const { texts } = context;
  const { mode } = prover;
  const subject = prover.subject.value;
  if (subject) {
    const { nodes, seconds } = prover.effort.value;
    const status = prover.status.value;
    return (
      <section class="row searching">
        <p class="grow">
          {status
            ? texts.proof.inBook(status)
            : texts.proof.working(compact(texts, nodes), Math.round(seconds))}
        </p>
        {subject.node !== open.node && (
          <Button label={texts.proof.showSubject} onClick={() => open.goTo(subject.node)} />
        )}
        <Button label={texts.words.stop} onClick={() => prover.stop()} />
      </section>
    );
  }
  const finding = prover.finding.value?.node === open.cursor.value ? prover.finding.value : null;
  const ruling = open.ruling.value;
  const maySolve = (!ruling || isInPlay(ruling)) && context.engineFits(open.position.value.size);
  return (
    <section class="stack tight">
      <div class="row fill">
        <Button
          icon="proof"
          label={texts.proof.prove}
          disabled={!maySolve}
          onClick={() => prover.start(open)}
        />
        <Select
          isBare
          label={texts.proof.mode}
          value={mode.value}
          options={['full', 'vct', 'vcf'] as const}
          nameOf={(name) => texts.proof.modes[name]}
          onChange={(name) => {
            mode.value = name;
          }}
        />
        <Button
          kind="icon"
          icon="scales"
          label={texts.analyse.balance}
          disabled={!maySolve}
          pressed={analyser.balancing.value === open.cursor.value}
          onClick={() => {
            analyser.balancing.value = open.cursor.value;
          }}
        />
      </div>
      {open.position.value.stones.size === 0 && (
        <Button label={texts.proof.challenge} onClick={() => prover.challenge()} />
      )}
      <div class="stack tight" role="status">
        {finding && <Outcome finding={finding} open={open} />}
      </div>
    </section>
  );
}
