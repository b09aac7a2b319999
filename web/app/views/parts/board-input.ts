import { useRef } from 'preact/hooks';
import type { Layout } from '../../../board/layout';
import type { Point } from '../../../engine/types';
import { isForControl, useApp, useWindowEvent } from '../../ui/hooks';

const STEPS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Options {
  isInstant?: boolean;
  onMark?: (point: Point) => void;
}

function pointOf({ target }: Event): Point | null {
  return (target instanceof SVGElement && target.dataset.point) || null;
}

/** Turns the mouse, a finger and the keyboard into a point that is pointed at, and into moves. */
export function useBoardInput(layout: Layout, focus: () => void, { isInstant, onMark }: Options) {
  const app = useApp();
  const { pointed, preferences } = app.context;
  const isTouch = useRef(false);

  useWindowEvent('keydown', (event) => {
    const step = STEPS[event.key];
    if (!step || !event.shiftKey || isForControl(event)) return;
    event.preventDefault();
    focus();
    pointed.value = pointed.value ? layout.neighbour(pointed.value, ...step) : layout.centre;
  });

  return {
    onKeyDown(event: KeyboardEvent): void {
      if ((event.key !== 'Enter' && event.key !== ' ') || !pointed.value) return;
      event.preventDefault();
      if (event.shiftKey) onMark?.(pointed.value);
      else app.entry.enter(pointed.value);
    },
    onContextMenu(event: MouseEvent): void {
      const point = pointOf(event);
      if (!point || !onMark) return;
      event.preventDefault();
      onMark(point);
    },
    onPointerDown(event: PointerEvent): void {
      isTouch.current = event.pointerType === 'touch';
      app.preview.value = null;
    },
    onPointerMove(event: PointerEvent): void {
      if (event.pointerType !== 'touch') pointed.value = pointOf(event);
    },
    onPointerLeave(event: PointerEvent): void {
      if (event.pointerType !== 'touch') pointed.value = null;
    },
    onClick(event: MouseEvent): void {
      const point = pointOf(event);
      // A finger is wider than a point, so the first tap only shows where it landed.
      const aims = isTouch.current && preferences.confirmsTaps.value && !isInstant;
      const isAimed = !aims || pointed.value === point;
      if (isTouch.current) pointed.value = isAimed ? null : point;
      if (point && isAimed) app.entry.enter(point);
    },
  };
}
