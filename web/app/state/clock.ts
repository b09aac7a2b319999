import { signal } from '@preact/signals';
import type { Color } from '../../engine/types';

const TICK_MS = 100;

/** Both sides' time, in seconds. */
export class Clock {
  readonly left = signal<Record<Color, number>>({ black: 0, white: 0 });

  /** To a tenth of a second. */
  reading(): Record<Color, number> {
    const { black, white } = this.left.peek();
    return { black: Number(black.toFixed(1)), white: Number(white.toFixed(1)) };
  }

  /** Time that has gone stays gone. */
  lowerTo(times: Record<Color, number>): void {
    const { black, white } = this.left.peek();
    this.left.value = { black: Math.min(black, times.black), white: Math.min(white, times.white) };
  }

  add(color: Color, seconds: number): void {
    const left = this.left.peek();
    this.left.value = { ...left, [color]: Math.max(0, left[color] + seconds) };
  }

  /** Runs one side's time down until the returned function is called. */
  run(color: Color, onFlag: () => void): () => void {
    let last = performance.now();
    const charge = (): void => {
      const now = performance.now();
      this.add(color, (last - now) / 1000);
      last = now;
    };
    const timer = setInterval(() => {
      charge();
      if (this.left.value[color] > 0) return;
      clearInterval(timer);
      onFlag();
    }, TICK_MS);
    return () => clearInterval(timer);
  }
}
