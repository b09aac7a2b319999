import { useEffect, useState } from 'preact/hooks';
import { COLORS } from '../../../board/notation';
import type { PlayedLine, PlayerReport } from '../../../engine/types';
import { emptyBoard } from '../../model/position';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../../ui/hooks';
import { ResultBar } from './ResultBar';

const MOST_LINES = 6;

function Lines({ heading, lines }: { heading: string; lines: PlayedLine[] }) {
  const app = useApp();
  const { rule, size } = app.study.value.game;
  if (lines.length === 0) return null;
  return (
    <>
      <p class="note">{heading}</p>
      <ol class="rated played-lines">
        {lines.slice(0, MOST_LINES).map((line) => (
          <li key={line.moves.join()}>
            <button
              type="button"
              onClick={() => app.analysePosition({ ...emptyBoard(rule, size), moves: line.moves })}
            >
              <span>
                {line.moves.join(' ')} <span class="note">{line.name}</span>
              </span>
              <span class="note">{line.games}</span>
              <ResultBar tally={line} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** What the book's games tell of the player in the explorer's filter. */
export function PlayerDialog() {
  const { context, explorer, study } = useApp();
  const words = context.texts.book;
  const player = explorer.player.value.trim();
  const [report, setReport] = useState<PlayerReport | null>(null);
  useEffect(() => {
    const { rule, size } = study.value.game;
    context.run(context.engine.call('book/player', { rule, size, player }).then(setReport));
  }, []);
  const kinds: Record<string, string> = words.mistakeKinds;
  return (
    <Dialog title={player}>
      {report &&
        COLORS.map((color) => (
          <section key={color} class="stack tight">
            <h3>{words.asSide(color, report[color].games)}</h3>
            <ResultBar tally={report[color]} />
            <Lines heading={words.openings} lines={report[color].openings} />
            <Lines heading={words.departures} lines={report[color].departures} />
          </section>
        ))}
      {report && (
        <section class="stack tight">
          <h3>{words.mistakes(report.reviewed_games)}</h3>
          {report.reviewed_games === 0 && <p class="note">{words.noReviews}</p>}
          {report.mistakes.map(({ kind, count }) => (
            <p key={kind}>
              {count} × {kinds[kind] ?? words.otherMistake}
            </p>
          ))}
        </section>
      )}
    </Dialog>
  );
}
