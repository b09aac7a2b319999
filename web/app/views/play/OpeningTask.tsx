import { AllowedSquare } from '../../../board/AllowedSquare';
import { COLORS, letterAt } from '../../../board/notation';
import { StoneShape } from '../../../board/shapes';
import type { Match } from '../../state/match';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';

const MOST_DECLARED = 12;

/** The square for the next stone, and the fifth moves. */
export function OpeningLayer({ match: { opening } }: { match: Match }) {
  const { turn, marked } = opening;
  return (
    <g class="offers">
      {turn?.square && <AllowedSquare square={turn.square} />}
      {[...(turn?.offers ?? []), ...marked].map((point, i) => (
        <StoneShape key={point} kind="imagined" point={point} color="black" text={letterAt(i)} />
      ))}
    </g>
  );
}

/** A button for each action that the board cannot take. */
export function OpeningButtons({ match: { opening } }: { match: Match }) {
  const { context } = useApp();
  const { play, openings } = context.texts;
  const { turn, marked } = opening;
  if (!turn) return null;
  const button = (label: string, action: string, disabled = false) => {
    const act = async (): Promise<void> => {
      const refusal = await opening.act([action]);
      if (refusal) context.tell(refusal);
    };
    // The next choice may put another button in its place.
    return (
      <Button
        key={action}
        isRisky
        label={label}
        disabled={disabled}
        onClick={() => context.run(act())}
      />
    );
  };
  const count = turn.count ?? 0;
  const numbers = Array.from({ length: Math.min(count, MOST_DECLARED) }, (_, i) => i + 1);
  return (
    <div class="row fill wraps">
      {turn.actions.includes('keep') &&
        COLORS.map((color) => button(play.take(color), color === turn.holder ? 'keep' : 'swap'))}
      {turn.actions.includes('extend') && button(play.addTwo, 'extend')}
      {turn.actions.includes('declare') && numbers.map((n) => button(`${n}`, `declare:${n}`))}
      {turn.actions.includes('offer') &&
        button(
          openings.offer(marked.length, count),
          `offer:${marked.join()}`,
          marked.length !== count,
        )}
    </div>
  );
}
