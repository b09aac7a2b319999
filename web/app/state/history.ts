import { signal } from '@preact/signals';

/** What Ctrl+Z acts on. */
export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

interface Step {
  undo(): void;
  redo(): void;
  /** The characters that it holds on to. */
  weight?: number;
}

const MOST_WEIGHT = 100_000_000;

/** Edits, which are undone from the latest. The oldest are forgotten once they weigh too much. */
export class History implements Undoable {
  private readonly done = signal<Step[]>([]);
  private readonly undone = signal<Step[]>([]);

  get canUndo(): boolean {
    return this.done.value.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.value.length > 0;
  }

  record(step: Step): void {
    let weight = step.weight ?? 0;
    const lastForgotten = this.done.value.findLastIndex((earlier) => {
      weight += earlier.weight ?? 0;
      return weight > MOST_WEIGHT;
    });
    this.done.value = [...this.done.value.slice(lastForgotten + 1), step];
    this.undone.value = [];
  }

  undo(): void {
    const step = this.done.value.at(-1);
    if (!step) return;
    this.done.value = this.done.value.slice(0, -1);
    this.undone.value = [...this.undone.value, step];
    step.undo();
  }

  redo(): void {
    const step = this.undone.value.at(-1);
    if (!step) return;
    this.undone.value = this.undone.value.slice(0, -1);
    this.done.value = [...this.done.value, step];
    step.redo();
  }
}
