import type { Tally } from '../../../engine/types';
import { useTexts } from '../../ui/hooks';

/** Black's wins, the draws and White's wins, side by side. */
export function ResultBar({ tally }: { tally: Tally }) {
  const { games, black_wins, draws, white_wins } = tally;
  const label = useTexts().book.results(tally);
  if (games === 0) return <span />;
  const part = (name: string, count: number) => (
    <i class={name} style={{ width: `${(100 * count) / games}%` }}>
      {count / games >= 0.25 && `${Math.round((100 * count) / games)}%`}
    </i>
  );
  return (
    <span class="result-bar" role="img" aria-label={label} title={label}>
      {part('black', black_wins)}
      {part('drawn', draws)}
      {part('white', white_wins)}
    </span>
  );
}
