import type { Attempt } from '../../state/attempt';
import { Button } from '../../ui/Button';
import { Disc } from '../../ui/Disc';
import { useAnswerInView, useApp } from '../../ui/hooks';

const GRADES = [1, 2, 3, 4, 5];

export function PuzzleTask({ attempt }: { attempt: Attempt }) {
  const app = useApp();
  const { practice, context } = app;
  const words = context.texts.practise;
  const { position, difficulty, source, title, move } = attempt.puzzle;
  const standing = attempt.standing.value;
  const box = useAnswerInView<HTMLDivElement>(attempt, standing);
  return (
    <section class="stack">
      <div class="stack tight" ref={box}>
        <div class="row">
          <Disc color={position.turn} />
          <div class="grow">
            <h2>{words.task(position.turn)}</h2>
            <p class="note">{words.about(practice.number, position.rule)}</p>
          </div>
          <span
            class="difficulty"
            role="img"
            aria-label={words.difficulty(difficulty)}
            title={words.difficulty(difficulty)}
          >
            {GRADES.map((grade) => (
              <i key={grade} class={grade <= difficulty ? 'lit' : ''} />
            ))}
          </span>
        </div>
        <p class={`standing ${standing}`} role="status">
          {words.standings[standing]}
        </p>
      </div>
      {source && move && (
        <Button
          kind="quiet"
          label={words.origin(title || source, move)}
          onClick={() => context.run(app.showMove({ game: source, number: move - 1 }, 'analyse'))}
        />
      )}
      <Button
        kind={attempt.isOver ? 'primary' : 'plain'}
        label={words.next}
        onClick={() => practice.next()}
      />
    </section>
  );
}

export function PuzzleTools({ attempt }: { attempt: Attempt }) {
  const app = useApp();
  const { practice } = app;
  const { practise, words, views } = app.context.texts;
  return (
    <div class="tools">
      <Button
        kind="tool"
        icon="hint"
        label={words.hint}
        disabled={!attempt.mayPlace}
        onClick={() => attempt.showHint()}
      />
      <Button
        kind="tool"
        icon="eye"
        label={practise.solution}
        disabled={!attempt.mayPlace}
        onClick={() => attempt.showSolution()}
      />
      <Button
        kind="tool"
        icon="undo"
        label={practise.retry}
        onClick={() => practice.show(practice.source.value, attempt.puzzle)}
      />
      <Button
        kind="tool"
        icon="analyse"
        label={views.analyse}
        onClick={() => app.analysePosition(attempt.open.position.value.document)}
      />
    </div>
  );
}
