import { AllowedSquare } from '../../../board/AllowedSquare';
import { STONE_RADIUS } from '../../../board/layout';
import { letterAt } from '../../../board/notation';
import { At, Caption } from '../../../board/shapes';
import type { Advice } from '../../../engine/types';
import { lineScore, percent } from '../../i18n/format';
import { actionText, taskText } from '../../i18n/openings';
import { FREE, kindOf } from '../../model/opening';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';

const MOST_CHOICES = 8;

/** The fifth moves by letter, or else the best stones by their worth. */
export function AdviceLayer() {
  const { adviser } = useApp();
  const finding = adviser.finding.value;
  const square = finding && finding !== 'over' && 'turn' in finding && finding.turn.square;
  const { choices = [], fifth_moves = [] } = adviser.advice ?? {};
  const discs = [
    ...fifth_moves.map(({ move }, i) => ({ point: move, text: letterAt(i) })),
    ...choices.slice(0, MOST_CHOICES).map(({ actions, win_rate }) => ({
      point: actions.replace('pick:', ''),
      text: percent(win_rate),
    })),
  ];
  return (
    <g>
      {square && <AllowedSquare square={square} />}
      {discs.map(({ point, text }, i) => (
        <At key={point} point={point} class={i === 0 ? 'candidate first' : 'candidate'}>
          <circle r={STONE_RADIUS - 4} />
          <Caption text={text} />
        </At>
      ))}
    </g>
  );
}

function Choices({ advice: { choices, fifth_moves } }: { advice: Advice }) {
  const { adviser, context, preview } = useApp();
  const { texts } = context;
  const show = (line: string[] | null) => (): void => {
    preview.value = line;
  };
  return (
    <>
      <ol class="rated">
        {choices
          .slice(0, kindOf(choices[0]?.actions ?? '') === 'place' ? MOST_CHOICES : undefined)
          .map(({ actions, win_rate, by_offers }) => (
            <li key={actions}>
              <button type="button" onClick={() => adviser.suppose(actions.split(' '))}>
                <span class="score">{percent(win_rate)}%</span>
                <b>
                  {actions
                    .split(' ')
                    .map((action) => actionText(texts, action))
                    .join(' ')}
                </b>
                <span class="note">{by_offers.map(percent).join(' ')}</span>
              </button>
            </li>
          ))}
      </ol>
      {choices.some(({ by_offers }) => by_offers.length > 0) && (
        <p class="note">{texts.openings.byOffers}</p>
      )}
      {fifth_moves.length > 0 && <h3>{texts.openings.fifthMoves}</h3>}
      <ol class="rated fifth-moves" onPointerLeave={show(null)}>
        {fifth_moves.map((line, i) => (
          <li key={line.move}>
            <button
              type="button"
              onPointerEnter={show(line.pv.slice(0, 9))}
              onClick={show(line.pv.slice(0, 9))}
            >
              <b>{letterAt(i)}</b> {line.move}{' '}
              <span class="note">{lineScore(texts, line, '%')}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Task({ open }: { open: OpenGame }) {
  const { adviser, context } = useApp();
  const { texts } = context;
  const finding = adviser.finding.value;
  if (!finding) return <p class="note">{texts.analyse.starting}</p>;
  if (finding === 'over') return <p class="note">{texts.openings.over}</p>;
  if ('refusal' in finding) return <p class="note">{texts.refused(finding.refusal)}</p>;
  return (
    <>
      <p class="note">
        {texts.play.player(finding.turn.player)}:{' '}
        {taskText(texts, finding.turn, open.position.value.stones.size)}
      </p>
      {finding.advice && <Choices advice={finding.advice} />}
    </>
  );
}

/** What each choice of an opening rule is worth. */
export function OpeningBox({ open }: { open: OpenGame }) {
  const { adviser, context } = useApp();
  const { openings, newGame } = context.texts;
  const rules = new Set([...context.info.opening_rules.map(({ name }) => name), adviser.rule]);
  rules.delete(FREE);
  return (
    <section class="stack tight side-box">
      <div class="row fill">
        <Select
          isBare
          label={newGame.opening}
          value={adviser.rule}
          options={[...rules]}
          nameOf={(name) => context.openingTitle(name)}
          onChange={(name) => adviser.chooseRule(name)}
        />
        <DialogButton label={openings.chart} opens="chart" />
        {adviser.back && (
          <Button kind="icon" icon="undo" label={openings.back} onClick={adviser.back} />
        )}
      </div>
      <Task open={open} />
    </section>
  );
}
