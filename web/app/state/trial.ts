import { pause } from '../../engine/pause';
import type { Color, GivenProof, Point, PositionDocument } from '../../engine/types';
import type { GameNode } from '../model/game';
import type { Context } from './context';
import type { MoveTaker } from './entry';
import { isInPlay, OpenGame } from './open-game';

const REPLY_MS = 250;

export interface TrialSoFar extends GivenProof {
  /** The proof's, with the moves of the defence. */
  position: PositionDocument;
  winner: Color;
}

/** The user's defence against a proof. */
export class Trial implements MoveTaker {
  readonly open: OpenGame;
  readonly given: GivenProof;
  readonly winner: Color;

  constructor(
    private readonly context: Context,
    { position, winner, ...given }: TrialSoFar,
  ) {
    this.open = OpenGame.at(context, position);
    this.given = given;
    this.winner = winner;
  }

  get soFar(): TrialSoFar {
    return { position: this.open.position.value.document, ...this.given, winner: this.winner };
  }

  /** Not where the user has stepped back over an answer. */
  get awaitsAnswer(): boolean {
    const { position, ruling, cursor } = this.open;
    const isNew = cursor.value.children.length === 0;
    return isNew && position.value.turn === this.winner && isInPlay(ruling.value);
  }

  /** The position before the user's last defence. */
  get beforeDefence(): GameNode | null {
    const { node } = this.open;
    return (node.data.side === this.winner ? node.parent?.parent : node.parent) ?? null;
  }

  async place(move: Point): Promise<string | null> {
    const { open } = this;
    if (open.position.value.turn === this.winner) {
      open.forward();
      return this.context.texts.proof.answersFirst;
    }
    const objection = await open.objectionTo(move);
    if (!objection) open.play(move);
    return objection;
  }

  async answer(abort: AbortSignal): Promise<void> {
    const { moves } = this.open.position.value.document;
    const [{ move }] = await Promise.all([
      this.context.engine.call('proof/answer', { ...this.given, moves }, abort),
      pause(REPLY_MS, abort),
    ]);
    if (move) this.open.play(move);
  }
}
