import { coordinatesOf } from '../../../board/notation';
import type { Point } from '../../../engine/types';
import { emptyBoard } from '../../model/position';
import { Dialog } from '../../ui/Dialog';
import { useApp } from '../../ui/hooks';

/** The central 5×5 of a board of 15. */
function Diagram({ moves }: { moves: Point[] }) {
  const lines = [1, 2, 3, 4, 5].map((i) => `M1 ${i}H5M${i} 1V5`).join('');
  return (
    <svg viewBox="0.3 0.3 5.4 5.4" aria-hidden="true">
      <path d={lines} />
      {moves
        .map(coordinatesOf)
        .map(
          (at, i) =>
            at && (
              <circle
                key={i}
                cx={at.x - 4}
                cy={10 - at.y}
                r={0.45}
                fill={i === 1 ? '#fff' : '#17181b'}
              />
            ),
        )}
    </svg>
  );
}

/** Renju's 26 openings. */
export function ChartDialog() {
  const app = useApp();
  const { texts, info } = app.context;
  return (
    <Dialog title={texts.openings.chart}>
      <div class="chart">
        {info.renju_openings.map((opening) => (
          <button
            type="button"
            key={opening.code}
            onClick={() =>
              app.analysePosition({ ...emptyBoard('renju', '15x15'), moves: opening.moves })
            }
          >
            <Diagram moves={opening.moves} />
            {texts.opening(opening)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
