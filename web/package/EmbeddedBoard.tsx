import { Grid, Paints } from '../board/Grid';
import { Layout, LayoutContext } from '../board/layout';
import { parseSize } from '../board/notation';
import { Stones } from '../board/Stones';
import type { EmbeddedGame, Standing } from './embedded-game';

const VERDICTS: Record<Exclude<Standing, 'start'>, string> = {
  checking: 'Checking…',
  right: 'Right. Go on.',
  wrong: 'That does not win by threats. Try again.',
  solved: 'Solved.',
};

function Steps({ game }: { game: EmbeddedGame }) {
  const [count, total] = [game.moves.value.length, game.given.length];
  const step = (label: string, sign: string, to: number) => (
    <button
      type="button"
      aria-label={label}
      disabled={to < 0 || to > total || to === count}
      onClick={() => game.show(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="bar">
      {step('First move', '«', 0)}
      {step('Previous move', '‹', count - 1)}
      <span role="status">{`${count} / ${total} ${game.moves.value.at(-1) ?? ''}`}</span>
      {step('Next move', '›', count + 1)}
      {step('Last move', '»', total)}
    </div>
  );
}

function Task({ game }: { game: EmbeddedGame }) {
  const standing = game.standing.value;
  const task = `${game.solver === 'black' ? 'Black' : 'White'} to play and win.`;
  return (
    <div class="bar">
      <span role="status">{standing === 'start' ? task : VERDICTS[standing]}</span>
      <button
        type="button"
        disabled={standing === 'start' || standing === 'checking'}
        onClick={() => game.show(game.given.length)}
      >
        Start again
      </button>
    </div>
  );
}

interface Props {
  game: EmbeddedGame;
  hasNumbers: boolean;
  /** Makes it a puzzle. */
  onMove?: (point: string) => void;
}

export function EmbeddedBoard({ game, hasNumbers, onMove }: Props) {
  const layout = new Layout(parseSize(game.position.size), { quarterTurns: 0, mirrored: false });
  const place = ({ target }: Event): void => {
    if (target instanceof SVGElement && target.dataset.point) onMove?.(target.dataset.point);
  };
  return (
    <LayoutContext.Provider value={layout}>
      <div class={onMove ? 'board placing' : 'board'}>
        <svg
          viewBox={`0 0 ${layout.width} ${layout.height}`}
          role="img"
          aria-label="Five-in-a-row board"
          onPointerUp={place}
        >
          <Paints />
          <Grid layout={layout} />
          <g class="layers">
            <Stones
              stones={game.stones}
              lastMove={game.moves.value.at(-1) ?? null}
              line={[]}
              numbers={hasNumbers}
            />
          </g>
        </svg>
      </div>
      {onMove ? <Task game={game} /> : game.given.length > 0 && <Steps game={game} />}
    </LayoutContext.Provider>
  );
}
