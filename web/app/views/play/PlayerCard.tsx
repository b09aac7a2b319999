import type { Color } from '../../../engine/types';
import { clockText } from '../../i18n/format';
import type { Match } from '../../state/match';
import { Disc } from '../../ui/Disc';
import { useTexts } from '../../ui/hooks';

const LOW_SECONDS = 20;

interface Props {
  match: Match;
  color: Color;
}

function ClockFace({ match, color }: Props) {
  const left = match.clock.left.value[color];
  return (
    <span
      class={left < LOW_SECONDS ? 'clock low' : 'clock'}
      role="timer"
      aria-label={useTexts().play.clock(color)}
    >
      {clockText(left)}
    </span>
  );
}

export function PlayerCard({ match, color }: Props) {
  const { play, sides } = useTexts();
  const { engine, level, clock } = match.state.value;
  const person = engine ? play.you : match.open.game.details[color] || sides[color];
  return (
    <div class={match.actor.value === color ? 'player active' : 'player'}>
      <Disc color={color} />
      <b>{color === engine ? play.engine(level) : person}</b>
      <span class="unseen">{sides[color]}</span>
      {clock && <ClockFace match={match} color={color} />}
    </div>
  );
}
