import { useMemo } from 'preact/hooks';
import { Ring } from '../../../board/shapes';
import { emptyBoard } from '../../model/position';
import { OpenGame } from '../../state/open-game';
import { Segments } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { Table } from '../parts/Table';
import { PuzzleList } from './PuzzleList';
import { PuzzleTask, PuzzleTools } from './PuzzleTask';

export function PractiseView() {
  const { practice, context } = useApp();
  const words = context.texts.practise;
  const attempt = practice.attempt.value;
  const blank = useMemo(() => OpenGame.at(context, emptyBoard('freestyle', '15x15')), [context]);
  const hint = attempt?.hint.value;
  const wrong = attempt?.wrongMove.value;
  return (
    <Table
      open={attempt?.open ?? blank}
      placing={attempt?.mayPlace ? attempt.puzzle.position.turn : null}
      over={
        (wrong && <Ring point={wrong} class="wrong" />) ||
        (hint && <Ring point={hint} class="hint" />)
      }
    >
      {attempt && <PuzzleTask attempt={attempt} />}
      <section class="puzzle-source">
        <Segments
          isBare
          label={words.set}
          value={practice.source.value}
          options={['starter', 'own'] as const}
          nameOf={(source) => words.sources[source]}
          onChange={(source) => practice.show(source)}
        />
      </section>
      <PuzzleList />
      {attempt && <PuzzleTools attempt={attempt} />}
    </Table>
  );
}
