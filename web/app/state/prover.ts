import { signal } from '@preact/signals';
import { opponent } from '../../board/notation';
import { pause } from '../../engine/pause';
import type { Color, Effort, Point, Solution, SolveMode } from '../../engine/types';
import type { GameNode } from '../model/game';
import { type Position, pointsOf } from '../model/position';
import type { Context } from './context';
import { isInPlay, OpenGame } from './open-game';

const SECONDS = 120;
const REPLY_MS = 250;

export interface Finding {
  node: GameNode;
  position: Position;
  mode: SolveMode;
  solution: Solution;
}

/** The user's defence against a proof. */
export interface Trial {
  open: OpenGame;
  proof: string;
  winner: Color;
}

export function winnerOf({ position, solution }: Finding): Color {
  return solution.result === 'win' ? position.turn : opponent(position.turn);
}

/** "Prove it": runs the solver, and then plays its proof against any defence. */
export class Prover {
  readonly mode = signal<SolveMode>('full');
  /** What is being solved. */
  readonly subject = signal<{ node: GameNode; position: Position } | null>(null);
  readonly effort = signal<Effort>({ nodes: 0, seconds: 0 });
  readonly finding = signal<Finding | null>(null);
  readonly trial = signal<Trial | null>(null);

  constructor(private readonly context: Context) {
    context.whenever(
      () => this.subject.value,
      ({ node, position }, abort) => this.solve(node, position, abort),
    );
    context.whenever(
      () => {
        const trial = this.trial.value;
        const isDue = trial?.open.position.value.turn === trial?.winner;
        return trial && isDue && isInPlay(trial.open.ruling.value) ? trial : null;
      },
      (trial, abort) => this.answer(trial, abort),
    );
  }

  start(open: OpenGame): void {
    this.subject.value = { node: open.cursor.value, position: open.position.value };
  }

  stop(): void {
    this.subject.value = null;
  }

  startTrial(finding: Finding): void {
    const { stones, turn, document } = finding.position;
    const [black, white] = [pointsOf(stones, 'black'), pointsOf(stones, 'white')];
    const open = OpenGame.at(this.context, { ...document, black, white, turn, moves: [] });
    this.trial.value = { open, proof: finding.solution.proof ?? '', winner: winnerOf(finding) };
  }

  endTrial(): void {
    this.trial.value = null;
  }

  async defend({ open, winner }: Trial, move: Point): Promise<void> {
    if (open.position.value.turn === winner && isInPlay(open.ruling.value)) open.forward();
    else if (await open.allows(move)) open.play(move);
  }

  /** The position before the user's last defence. */
  beforeDefence({ open, winner }: Trial): GameNode | null {
    const { node } = open;
    return (node.data.side === winner ? node.parent?.parent : node.parent) ?? null;
  }

  private async solve(node: GameNode, position: Position, abort: AbortSignal): Promise<void> {
    const mode = this.mode.value;
    this.finding.value = null;
    this.effort.value = { nodes: 0, seconds: 0 };
    try {
      const request = { position: position.document, mode, time: SECONDS };
      const solution = await this.context.engine.call('solve', request, abort, (effort) => {
        this.effort.value = effort;
      });
      this.finding.value = { node, position, mode, solution };
    } finally {
      if (!abort.aborted) this.stop();
    }
  }

  private async answer({ open, proof }: Trial, abort: AbortSignal): Promise<void> {
    const { moves } = open.position.value.document;
    const [{ move }] = await Promise.all([
      this.context.engine.call('proof/answer', { proof, moves }, abort),
      pause(REPLY_MS, abort),
    ]);
    if (move) open.play(move);
  }
}
