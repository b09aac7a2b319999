import { signal } from '@preact/signals';
import { opponent } from '../../board/notation';
import type { Color, Effort, Solution, SolveMode } from '../../engine/types';
import type { GameNode } from '../model/game';
import { type Position, setUpOf } from '../model/position';
import type { Context } from './context';
import type { OpenGame } from './open-game';
import { Trial } from './trial';

const SECONDS = 120;

interface Subject {
  open: OpenGame;
  node: GameNode;
  position: Position;
}

export interface Finding extends Subject {
  mode: SolveMode;
  solution: Solution;
}

export function winnerOf({ position, solution }: Finding): Color {
  return solution.result === 'win' ? position.turn : opponent(position.turn);
}

/** "Prove it": runs the solver, and then plays its proof against any defence. */
export class Prover {
  readonly mode = signal<SolveMode>('full');
  /** What is being solved. */
  readonly subject = signal<Subject | null>(null);
  readonly effort = signal<Effort>({ nodes: 0, seconds: 0 });
  readonly finding = signal<Finding | null>(null);
  readonly trial = signal<Trial | null>(null);

  constructor(private readonly context: Context) {
    context.whenever(
      () => this.subject.value,
      (subject, abort) => this.solve(subject, abort),
    );
    context.whenever(
      () => (this.trial.value?.awaitsAnswer ? this.trial.value : null),
      (trial, abort) => trial.answer(abort),
    );
  }

  start(open: OpenGame): void {
    this.subject.value = { open, node: open.cursor.value, position: open.position.value };
  }

  stop(): void {
    this.subject.value = null;
  }

  startTrial(finding: Finding): void {
    const [position, proof] = [setUpOf(finding.position), finding.solution.proof ?? ''];
    this.trial.value = new Trial(this.context, { position, proof, winner: winnerOf(finding) });
  }

  endTrial(): void {
    this.trial.value = null;
  }

  private async solve(subject: Subject, abort: AbortSignal): Promise<void> {
    const { open, node, position } = subject;
    const mode = this.mode.value;
    this.finding.value = null;
    this.effort.value = { nodes: 0, seconds: 0 };
    try {
      const request = { position: position.document, mode, time: SECONDS, keep: true };
      const solution = await this.context.engine.call('solve', request, abort, (effort) => {
        this.effort.value = effort;
      });
      this.finding.value = { ...subject, mode, solution };
      const { finished, showSubject } = this.context.texts.proof;
      const offer = { label: showSubject, accept: () => open.goTo(node) };
      if (node !== open.node) this.context.tell(finished, offer);
    } finally {
      if (!abort.aborted) this.stop();
    }
  }
}
