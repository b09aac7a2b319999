import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Forbidden, ForbiddenTip, FoulLines } from '../../../board/Forbidden';
import { Grid, Paints } from '../../../board/Grid';
import { ImaginedLine } from '../../../board/ImaginedLine';
import { Layout, LayoutContext } from '../../../board/layout';
import { COLORS } from '../../../board/notation';
import { Stones } from '../../../board/Stones';
import { At, StoneShape } from '../../../board/shapes';
import type { Color, Point } from '../../../engine/types';
import { pointsOf } from '../../model/position';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { useApp } from '../../ui/hooks';
import { useBoardInput } from './board-input';

export interface BoardProps {
  open: OpenGame;
  /** The colour that a click would place, if it would. */
  placing: Color | null;
  /** One tap is enough, since a slip costs nothing. */
  isInstant?: boolean;
  /** For a right click. */
  onMark?: (point: Point) => void;
  /** Layers under the stones. */
  under?: ComponentChildren;
  /** Layers over them. A previewed line hides both kinds. */
  over?: ComponentChildren;
}

/** The stone that a click would place. */
function Ghost({ open, placing }: Pick<BoardProps, 'open' | 'placing'>) {
  const point = useApp().context.pointed.value;
  const ruling = open.ruling.value;
  if (!point || !placing || !isInPlay(ruling) || open.position.value.stones.has(point)) return null;
  if (placing === 'black' && ruling?.forbidden[point]) return null;
  return <StoneShape kind="ghost" point={point} color={placing} />;
}

// Apart from the board, so that a move of the pointer redraws only these.
function PointedFoulLines({ open }: { open: OpenGame }) {
  return <FoulLines ruling={open.ruling.value} point={useApp().context.pointed.value ?? ''} />;
}

function PointedFoulTip({ open }: { open: OpenGame }) {
  const { pointed, texts } = useApp().context;
  return (
    <ForbiddenTip
      ruling={open.ruling.value}
      point={pointed.value ?? ''}
      word={texts.board.forbidden}
    />
  );
}

/** For the keyboard and a finger. */
function Cursor() {
  return (
    <At point={useApp().context.pointed.value ?? ''} class="cursor">
      <path d="M-50-24V-50H-24M24-50H50V-24M50 24V50H24M-24 50H-50V24" />
    </At>
  );
}

/** What a screen reader says of the stones, the last move, and the keyboard's point. */
function Narration({ open }: { open: OpenGame }) {
  const { texts, pointed } = useApp().context;
  const { stones } = open.position.value;
  const { data, number } = open.cursor.value;
  const result = open.ruling.value?.result;
  const color = stones.get(pointed.value ?? '')?.color;
  return (
    <div class="unseen">
      <p id="stones">
        {COLORS.map((side) => texts.board.stones(side, pointsOf(stones, side))).join(' ')}
      </p>
      <p aria-live="polite">
        {data.move && data.side && texts.board.played(number, data.side, data.move)}
        {result && `. ${texts.result(result)}`}
      </p>
      <p aria-live="polite">
        {pointed.value && `${pointed.value}, ${color ? texts.sides[color] : texts.board.empty}`}
      </p>
    </div>
  );
}

export function Board({ open, placing, isInstant, onMark, under, over }: BoardProps) {
  const app = useApp();
  const { size, turn, stones, lastMove } = open.position.value;
  const ruling = open.ruling.value;
  const orientation = app.context.preferences.orientation.value;
  const layout = useMemo(
    () => new Layout(size, orientation),
    [size.width, size.height, orientation],
  );
  const grid = useMemo(() => <Grid layout={layout} />, [layout]);
  const element = useRef<HTMLDivElement>(null);
  const handlers = useBoardInput(layout, () => element.current?.focus(), { isInstant, onMark });
  const preview = app.preview.value;
  return (
    <LayoutContext.Provider value={layout}>
      <div
        ref={element}
        class={placing ? 'board placing' : 'board'}
        role="application"
        aria-label={app.context.texts.board.label}
        aria-describedby="stones"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys, as its label says.
        tabIndex={0}
        {...handlers}
      >
        <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
          <Paints />
          {grid}
          <g class="layers">
            <Ghost open={open} placing={placing} />
            <PointedFoulLines open={open} />
            {!preview && under}
            <Stones
              stones={stones}
              lastMove={lastMove}
              line={ruling?.line ?? []}
              numbers={app.context.preferences.numbers.value}
            />
            <Forbidden ruling={ruling} />
            {preview ? <ImaginedLine line={preview} first={turn} /> : over}
            <Cursor />
          </g>
        </svg>
        <PointedFoulTip open={open} />
      </div>
      <Narration open={open} />
    </LayoutContext.Provider>
  );
}
