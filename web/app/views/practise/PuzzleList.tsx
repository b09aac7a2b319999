import { Button } from '../../ui/Button';
import { useApp, useCurrentInView } from '../../ui/hooks';
import { Progress } from '../../ui/Progress';

function Mining() {
  const { practice, context } = useApp();
  const words = context.texts.practise;
  const setMining = (isOn: boolean) => (): void => {
    practice.isMining.value = isOn;
  };
  if (practice.isMining.value) {
    return (
      <Progress label={words.mining} value={practice.progress.value} onStop={setMining(false)} />
    );
  }
  const isEmpty = practice.puzzles.value.length === 0;
  return (
    <>
      {isEmpty && <p class="note">{words.noOwn}</p>}
      <Button kind={isEmpty ? 'primary' : 'plain'} label={words.mine} onClick={setMining(true)} />
    </>
  );
}

export function PuzzleList() {
  const { practice, context } = useApp();
  const words = context.texts.practise;
  const source = practice.source.value;
  const puzzles = practice.puzzles.value;
  const solved = puzzles.filter((puzzle) => practice.isSolved(puzzle));
  const { number } = practice;
  return (
    <section class="moves stack puzzle-list" ref={useCurrentInView(number)}>
      {source === 'own' && <Mining />}
      {puzzles.length > 0 && <p class="note">{words.solvedCount(solved.length, puzzles.length)}</p>}
      <div class="puzzles">
        {puzzles.map((puzzle, i) => (
          <button
            type="button"
            key={puzzle}
            class={solved.includes(puzzle) ? 'solved' : ''}
            aria-current={i + 1 === number}
            aria-label={words.item(i + 1, solved.includes(puzzle))}
            onClick={() => practice.show(source, puzzle)}
          >
            {i + 1}
          </button>
        ))}
      </div>
    </section>
  );
}
