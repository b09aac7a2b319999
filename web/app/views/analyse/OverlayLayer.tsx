import { STONE_RADIUS } from '../../../board/layout';
import { COLORS } from '../../../board/notation';
import { At, Caption, Ring, Stroke } from '../../../board/shapes';
import type { Threat } from '../../../engine/types';
import { lineScore } from '../../i18n/format';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { useApp } from '../../ui/hooks';
import { BookLayer } from '../book/BookMoves';
import { AdviceLayer } from './OpeningBox';

const THREAT_MARKS: Record<Threat, string> = {
  none: '',
  'open-three': '3',
  four: '4',
  'double-three': '3+3',
  'four-three': '4+3',
  'open-or-double-four': '4+4',
  five: '5',
};
/** In win rate, against the best move. */
const CLOSE_LOSS = 0.06;
const LEAST_POLICY = 0.005;

function BestMoves() {
  const { analyser, context } = useApp();
  const lines = analyser.analysis?.lines ?? [];
  const best = lines[0]?.win_rate ?? 0;
  return (
    <g>
      {lines.map((line, i) => {
        // Against a threat, the runners-up are any points at all.
        if (i > 0 && line.win_rate === 0) return null;
        const rank = i === 0 ? 'first' : best - line.win_rate < CLOSE_LOSS ? 'close' : 'worse';
        return (
          <At key={line.move} point={line.move} class={`candidate ${rank}`}>
            <circle r={STONE_RADIUS - 4} />
            <Caption text={lineScore(context.texts, line)} />
          </At>
        );
      })}
    </g>
  );
}

/** Where both sides have a threat on one point, they share it. */
function Threats() {
  const threats = useApp().overlays.threats.value;
  if (!threats) return null;
  const points = new Set(COLORS.flatMap((side) => Object.keys(threats[side])));
  return (
    <g>
      {[...points].flatMap((point) => {
        const marks = COLORS.map((side) => ({
          side,
          mark: THREAT_MARKS[threats[side][point]?.threat ?? 'none'],
        })).filter(({ mark }) => mark);
        return marks.map(({ side, mark }, i) => (
          <At
            key={side + point}
            point={point}
            class={`threat ${side}${mark === '3' || mark === '4' ? '' : ' decisive'}`}
          >
            <g transform={marks.length > 1 ? `translate(0 ${i * 48 - 24}) scale(0.85)` : undefined}>
              <rect
                x={mark.length > 1 ? -42 : -27}
                y={-27}
                width={mark.length > 1 ? 84 : 54}
                height={54}
                rx={12}
              />
              <Caption text={mark} />
            </g>
          </At>
        ));
      })}
    </g>
  );
}

function Defences() {
  const found = useApp().overlays.defences.value;
  return (
    <g>
      {found?.defences.map((point) => (
        <Ring key={point} point={point} class="defence" />
      ))}
      {found?.undecided.map((point) => (
        <At key={point} point={point} class="undecided">
          <Caption text="?" />
        </At>
      ))}
    </g>
  );
}

function PredictLow() {
  const { overlays } = useApp();
  const explained = overlays.explanation.value;
  const windows = explained ? [...explained.earning, ...explained.delaying] : [];
  return (
    <g>
      {windows.map(({ from, to, overfull }) => (
        <Stroke
          key={from + to}
          points={[from, to]}
          class={overfull ? 'window overfull' : 'window'}
        />
      ))}
      {Object.entries(overlays.threats.value?.[overlays.side] ?? {}).map(
        ([point, { predict_low, threat, delayed }]) => {
          const mark = predict_low || THREAT_MARKS[threat] + (delayed ? '>' : '');
          if (!mark) return null;
          return (
            <At key={point} point={point} class={`grade${predict_low ? ' graded' : ''}`}>
              <circle r={String(mark).length > 1 ? STONE_RADIUS - 4 : 30} />
              <Caption text={mark} />
            </At>
          );
        },
      )}
      {[...new Set(windows.flatMap(({ cross_points }) => cross_points))].map((point) => (
        <Ring key={`cross ${point}`} point={point} class="cross-point" />
      ))}
    </g>
  );
}

function Policy() {
  const shares = Object.entries(useApp().overlays.policy.value ?? {});
  const highest = Math.max(...shares.map(([, share]) => share));
  return (
    <g>
      {shares
        .filter(([, share]) => share >= LEAST_POLICY)
        .map(([point, share]) => (
          <At key={point} point={point} class={share > highest / 3 ? 'policy likely' : 'policy'}>
            <rect
              x={-46}
              y={-46}
              width={92}
              height={92}
              rx={14}
              fill-opacity={0.15 + 0.8 * Math.sqrt(share / highest)}
            />
            <Caption text={Math.round(share * 100)} />
          </At>
        ))}
    </g>
  );
}

const LAYERS = {
  lines: BestMoves,
  threats: Threats,
  defences: Defences,
  predictLow: PredictLow,
  policy: Policy,
  book: BookLayer,
  opening: AdviceLayer,
};

export function OverlayLayer({ open }: { open: OpenGame }) {
  const Layer = LAYERS[useApp().overlays.chosen.value];
  return isInPlay(open.ruling.value) ? <Layer /> : null;
}
