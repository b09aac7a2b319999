import { opponent } from '../../../board/notation';
import type { Line } from '../../../engine/types';
import { compact, lineScore, movesToWin, percent } from '../../i18n/format';
import type { App } from '../../state/app';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { Select, Switch } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { LineMoves } from '../parts/LineMoves';

const LINE_COUNTS = [1, 2, 3, 5, 8];
const MOST_MOVES = 14;
const OPENING_STONES = 5;

function wording(
  { context, analyser, prover, adviser, explorer }: App,
  open: OpenGame,
): [headline: string, detail?: string] {
  const { texts, preferences, info } = context;
  const { turn, size, stones } = open.position.value;
  const ruling = open.ruling.value;
  const foul = ruling?.foul;
  if (ruling?.result) {
    return [
      texts.result(ruling.result),
      foul ? texts.board.forbidden(foul.point, foul.reason) : '',
    ];
  }
  const idle = texts.toMove(turn);
  if (ruling?.error) return [idle, texts.cause(ruling.error)];
  if (!context.engineFits(size)) return [idle, texts.tooLarge(info.max_side)];
  if (!preferences.engineOn.value) return [idle, texts.analyse.engineOff];
  if (prover.subject.value?.node === open.node) return [idle, texts.proof.enginePaused];
  if (adviser.isAtWork || explorer.growth.value) return [idle, texts.analyse.busyBelow];
  const { analysis } = analyser;
  const best = analysis?.lines[0];
  if (!best) return [idle, texts.analyse.starting];
  const isFree = open.game.rule === 'renju' && stones.size < OPENING_STONES;
  const effort =
    texts.analyse.effort(analysis.depth, compact(texts, analysis.nodes)) +
    (isFree ? ` · ${texts.openings.freeRenju}` : '');
  if (best.win_in === null) return [`${texts.sides[turn]} ${percent(best.win_rate)}%`, effort];
  const winner = best.win_in > 0 ? turn : opponent(turn);
  return [texts.analyse.winsIn(winner, movesToWin(best.win_in)), effort];
}

/** The engine's switch, its verdict and its best lines, all for the side to move. */
export function EngineLines({ open }: { open: OpenGame }) {
  const app = useApp();
  const { analyser, context, preview } = app;
  const { texts } = context;
  const { engineOn, lines } = context.preferences;
  const [headline, detail] = wording(app, open);
  const { turn } = open.position.value;
  // A finger cannot hover, so a tap on the score shows the line too.
  const show = (line: Line): void => {
    preview.value = line.pv.slice(0, MOST_MOVES);
  };
  // Empty rows keep the panel still while a new search starts.
  const rows = Array.from(
    { length: engineOn.value && !app.adviser.isAtWork ? lines.value : 0 },
    (_, i) => analyser.analysis?.lines[i],
  );
  return (
    <section class={analyser.isSearching.value ? 'engine searching' : 'engine'}>
      <div class="row">
        <Switch
          isBare
          label={texts.analyse.engine}
          value={engineOn.value}
          onChange={(on) => {
            engineOn.value = on;
          }}
        />
        <div class="grow">
          <h2>{headline}</h2>
          <p class="note">{detail}</p>
        </div>
        {analyser.canGoDeeper && (
          <Button
            kind="icon"
            icon="plus"
            label={texts.analyse.deeper}
            onClick={() => analyser.goDeeper()}
          />
        )}
        <Select
          isBare
          label={texts.analyse.lines}
          value={lines.value}
          options={LINE_COUNTS}
          nameOf={texts.analyse.lineCount}
          onChange={(count) => {
            lines.value = count;
          }}
        />
      </div>
      <ol
        class="best-lines"
        onPointerLeave={() => {
          preview.value = null;
        }}
      >
        {rows.map((line, i) => (
          <li key={i}>
            {line && (
              <>
                <button
                  type="button"
                  class={`score ${turn}`}
                  tabIndex={-1}
                  onPointerEnter={() => show(line)}
                  onClick={() => show(line)}
                >
                  {lineScore(texts, line, '%')}
                </button>
                {line.same.length > 0 && (
                  <span class="note same" title={texts.analyse.same(line.same)}>
                    ={line.same[0]}
                    {line.same.length > 1 && '…'}
                  </span>
                )}
                <LineMoves
                  line={line.pv.slice(0, MOST_MOVES)}
                  onPlay={(moves) => open.play(...moves)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
