import { useRef } from 'preact/hooks';
import { percent } from '../../i18n/format';
import { blackWinRate, forBlack } from '../../model/notes';
import type { OpenGame } from '../../state/open-game';
import { useApp } from '../../ui/hooks';

const RESULTS = { black: 1, white: 0, draw: 0.5 };

/** Black's share. It keeps its place until the next position has a value. */
export function EvaluationBar({ open }: { open: OpenGame }) {
  const { analyser, context } = useApp();
  const best = analyser.analysis?.lines[0];
  const result = open.ruling.value?.result;
  const live = best && forBlack(best.win_rate, open.position.value.turn);
  const known = result ? RESULTS[result] : (live ?? blackWinRate(open.node));
  const shown = useRef(0.5);
  const isComing = context.view.value === 'analyse' && context.preferences.engineOn.value;
  shown.current = known ?? (isComing ? shown.current : RESULTS.draw);
  const label = `${context.texts.analyse.bar}: ${known === null ? '?' : `${percent(known)}%`}`;
  return (
    <div
      class={known === null ? 'gauge unknown' : 'gauge'}
      role="img"
      aria-label={label}
      title={label}
    >
      <div style={{ '--share': `${shown.current * 100}%` }} />
    </div>
  );
}
