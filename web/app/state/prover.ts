import { signal } from '@preact/signals';
import { opponent } from '../../board/notation';
import type { Color, Effort, ProofStatus, Solution, SolveMode } from '../../engine/types';
import type { GameNode } from '../model/game';
import { emptyBoard, type Position, setUpOf } from '../model/position';
import type { Context } from './context';
import type { OpenGame } from './open-game';
import { Trial } from './trial';

const SECONDS = 120;
/** What the solver has not finished by then goes better from above, in the book. */
const SECONDS_ALONE = 10;
const SECONDS_IN_BOOK = 600;

interface Subject {
  open: OpenGame;
  node: GameNode;
  position: Position;
}

export interface Finding extends Subject {
  mode: SolveMode;
  solution: Pick<Solution, 'result' | 'line' | 'proof'> &
    Partial<Pick<Solution, 'candidate' | 'refuted'>>;
  /** What the book still lacks. */
  status?: ProofStatus;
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
  /** Once the work has gone to the book. */
  readonly status = signal<ProofStatus | null>(null);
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

  /** Against the proof that comes with the page. */
  challenge(): void {
    const position = emptyBoard('freestyle', '15x15');
    this.trial.value = new Trial(this.context, { position, name: 'freestyle-15', winner: 'black' });
  }

  endTrial(): void {
    this.trial.value = null;
  }

  private async solve(subject: Subject, abort: AbortSignal): Promise<void> {
    const { open, node } = subject;
    const mode = this.mode.value;
    this.finding.value = null;
    this.status.value = null;
    this.effort.value = { nodes: 0, seconds: 0 };
    try {
      this.finding.value = {
        ...subject,
        mode,
        ...(await this.find(subject.position, mode, abort)),
      };
      const { finished, showSubject } = this.context.texts.proof;
      const offer = { label: showSubject, accept: () => open.goTo(node) };
      if (node !== open.node) this.context.tell(finished, offer);
    } finally {
      if (!abort.aborted) this.stop();
    }
  }

  private async find(
    { document: position }: Position,
    mode: SolveMode,
    abort: AbortSignal,
  ): Promise<Pick<Finding, 'solution' | 'status'>> {
    const { engine, bookChanges } = this.context;
    const request = { position, mode, time: mode === 'full' ? SECONDS_ALONE : SECONDS, keep: true };
    const solution = await engine.call('solve', request, abort, (effort) => {
      this.effort.value = effort;
    });
    if (mode !== 'full' || solution.result !== 'unknown') return { solution };
    const follow = (status: ProofStatus): void => {
      this.status.value = status;
    };
    try {
      const status = await engine.call(
        'book/prove',
        { position, time: SECONDS_IN_BOOK },
        abort,
        follow,
      );
      return { solution: status.result === 'unknown' ? solution : status, status };
    } finally {
      bookChanges.value++;
    }
  }
}
