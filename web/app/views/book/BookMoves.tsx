import { STONE_RADIUS } from '../../../board/layout';
import { At, Caption } from '../../../board/shapes';
import type { BookMove } from '../../../engine/types';
import type { Texts } from '../../i18n/english';
import { compact, percent } from '../../i18n/format';
import { useApp } from '../../ui/hooks';
import { ResultBar } from './ResultBar';

function valueText({ book }: Texts, { proved, win_rate, imported }: BookMove): string {
  if (proved) return book.proved[proved];
  return win_rate === null ? '' : `${percent(win_rate)}%${imported ? '*' : ''}`;
}

/** Each move's games or else its value, and the book's labels. */
export function BookLayer() {
  const { explorer, context } = useApp();
  const { moves = [], marks = [] } = explorer.found.value ?? {};
  const captions = new Map(
    moves.map((move) => [
      move.move,
      move.games > 0 ? compact(context.texts, move.games) : valueText(context.texts, move),
    ]),
  );
  for (const { point, text } of marks) if (text) captions.set(point, text.slice(0, 6));
  return (
    <g>
      {[...captions].map(([point, text], i) => (
        <At key={point} point={point} class={i === 0 ? 'candidate book first' : 'candidate book'}>
          <circle r={text ? STONE_RADIUS - 4 : 20} />
          <Caption text={text} />
        </At>
      ))}
    </g>
  );
}

export function BookMoves({ moves }: { moves: BookMove[] }) {
  const { entry, context, preview } = useApp();
  const { texts } = context;
  const show = (line: string[] | null) => (): void => {
    preview.value = line;
  };
  return (
    <ol class="rated book-moves" aria-label={texts.book.moves} onPointerLeave={show(null)}>
      {moves.map((move) => (
        <li key={move.move}>
          <button
            type="button"
            title={move.same.length > 0 ? texts.analyse.same(move.same) : undefined}
            onPointerEnter={show([move.move])}
            onClick={() => entry.enter(move.move)}
          >
            <b>{move.move}</b>
            <span class="note">{move.games > 0 && move.games.toLocaleString(texts.locale)}</span>
            <ResultBar tally={move} />
            <span title={move.imported ? texts.book.imported : undefined}>
              {valueText(texts, move)}
            </span>
            {move.comment && <span class="note remark">{move.comment}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
