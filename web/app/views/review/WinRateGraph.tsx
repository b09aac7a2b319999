import { mainMoves } from '../../model/game';
import { blackWinRate, isError, reviewNote } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { useTexts } from '../../ui/hooks';

const WIDTH = 360;
const HEIGHT = 100;
/** Room for a dot at either extreme. */
const INSET = 5;

/** Black's share rises from the bottom. What is not reviewed yet is left blank. */
export function WinRateGraph({ open }: { open: OpenGame }) {
  const texts = useTexts();
  const moves = mainMoves(open.game);
  const step = (WIDTH - 2 * INSET) / Math.max(1, moves.length - 1);
  const xOf = (index: number): number => INSET + index * step;
  const dots = moves.flatMap((node, index) => {
    const verdict = reviewNote.read(node)?.verdict;
    const rate = blackWinRate(node);
    if (!verdict || rate === null) return [];
    return { node, verdict, x: xOf(index), y: INSET + (1 - rate) * (HEIGHT - 2 * INSET) };
  });
  const [first, last] = [dots[0], dots.at(-1)];
  const left = (first?.x ?? WIDTH) - INSET;
  const curve = `M${left} ${first?.y}${dots.map(({ x, y }) => `L${x} ${y}`).join('')}H${WIDTH}`;
  const current = moves.indexOf(open.node);

  const jump = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    if (event.type === 'pointermove' && event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const index = Math.round((((event.clientX - box.left) / box.width) * WIDTH - INSET) / step);
    open.goTo(moves[Math.max(0, Math.min(moves.length - 1, index))]);
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={texts.review.graph}
      onPointerDown={jump}
      onPointerMove={jump}
    >
      {last && <path class="white-share" d={`${curve}V0H${left}z`} />}
      {last && <path class="black-share" d={`${curve}V${HEIGHT}H${left}z`} />}
      <path class="even" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      {current >= 0 && <path class="now" d={`M${xOf(current)} 0V${HEIGHT}`} />}
      {dots
        .filter(({ verdict }) => isError(verdict))
        .map(({ node, verdict, x, y }) => (
          <circle key={node} class={verdict} cx={x} cy={y} r={4} />
        ))}
    </svg>
  );
}
