import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { isForText, useApp, useWindowEvent } from '../../ui/hooks';
import { Board, type BoardProps } from './Board';
import { BoardBar } from './BoardBar';

const WHEEL_STEP = 50;

interface Props extends BoardProps {
  /** Beside the board. */
  gauge?: ComponentChildren;
  /** The panel. */
  children: ComponentChildren;
}

/** A board with its panel, and the keys and wheel that go through its moves. */
export function Table({ gauge, children, ...board }: Props) {
  const { open } = board;
  const { width, height } = open.position.value.size;
  const isSideways = useApp().context.preferences.orientation.value.quarterTurns % 2 === 1;
  const ratio = ((width + 1) / (height + 1)) ** (isSideways ? -1 : 1);

  useWindowEvent('keydown', (event) => {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => open.back(),
      ArrowRight: () => open.forward(),
      ArrowUp: () => open.toSibling(-1),
      ArrowDown: () => open.toSibling(1),
      Home: () => open.toStart(),
      End: () => open.toEnd(),
    };
    const action = actions[event.key];
    const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!action || isModified || isForText(event)) return;
    event.preventDefault();
    action();
  });

  const rolled = useRef(0);
  const roll = (event: WheelEvent): void => {
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    if (pageScrolls || event.ctrlKey) return;
    rolled.current += event.deltaY;
    if (Math.abs(rolled.current) < WHEEL_STEP) return;
    if (rolled.current > 0) open.forward();
    else open.back();
    rolled.current = 0;
  };

  return (
    <div class="table" style={{ '--ratio': ratio }}>
      <div class="board-area" onWheel={roll}>
        <Board {...board} />
        {gauge}
      </div>
      <BoardBar open={open} />
      <div class="panel">{children}</div>
    </div>
  );
}
