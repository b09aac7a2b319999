import { useEffect } from 'preact/hooks';
import type { Point } from '../../../engine/types';
import { useApp } from '../../ui/hooks';

/** A line from the position shown. Pointing at a move previews it so far, and a click plays it. */
export function LineMoves({ line, onPlay }: { line: Point[]; onPlay: (moves: Point[]) => void }) {
  const { preview } = useApp();
  const show = (moves: Point[] | null): void => {
    preview.value = moves;
  };
  useEffect(() => () => show(null), []);
  return (
    <span class="line-moves" onPointerLeave={() => show(null)}>
      {line.map((move, i) => (
        <button
          type="button"
          key={i}
          tabIndex={i === 0 ? 0 : -1}
          // The first move stands for the whole line.
          onPointerEnter={() => show(i === 0 ? line : line.slice(0, i + 1))}
          onFocus={(event) => event.currentTarget.matches(':focus-visible') && show(line)}
          onBlur={() => show(null)}
          onClick={() => onPlay(line.slice(0, i + 1))}
        >
          {move}
        </button>
      ))}
    </span>
  );
}
