import { COLORS } from '../../../board/notation';
import { isInPlay, type OpenGame } from '../../state/open-game';
import { OVERLAYS } from '../../state/overlays';
import { Segments } from '../../ui/fields';
import { useApp } from '../../ui/hooks';

const MOST_THREAT_MOVES = 9;

function PredictLowNote() {
  const { overlays, context } = useApp();
  const { analyse, sides } = context.texts;
  const explained = overlays.explanation.value;
  let note = analyse.predictLowNote;
  if (explained?.delayed) note = analyse.delayed(explained.point);
  if (explained?.predict_low) {
    const worths = explained.earning.map(({ worth }) => worth);
    note = analyse.graded(explained.point, explained.predict_low, worths);
  }
  const choose = (side: string): void => {
    if (side !== overlays.side) overlays.showsOpponent.value = !overlays.showsOpponent.value;
  };
  return (
    <div class="row">
      <p class="note grow">{note}</p>
      <Segments
        isBare
        label={analyse.whoseMap}
        value={overlays.side}
        options={COLORS}
        nameOf={(side) => sides[side]}
        onChange={choose}
      />
    </div>
  );
}

function DefencesNote({ open }: { open: OpenGame }) {
  const { overlays, context } = useApp();
  const { analyse } = context.texts;
  const ruling = open.ruling.value;
  if ((ruling && !isInPlay(ruling)) || !context.engineFits(open.position.value.size)) return null;
  const found = overlays.defences.value;
  let note = found ? analyse.noThreat : analyse.starting;
  if (found?.threat.result === 'win') {
    const isLost = found.defences.length + found.undecided.length === 0;
    note = analyse.threat(found.threat.line.slice(0, MOST_THREAT_MOVES), isLost);
  }
  return <p class="note">{note}</p>;
}

export function OverlayPicker({ open }: { open: OpenGame }) {
  const { overlays, context } = useApp();
  const { analyse } = context.texts;
  const { chosen } = overlays;
  return (
    <section class="stack tight overlay-picker">
      <Segments
        isBare
        wraps
        label={analyse.overlay}
        value={chosen.value}
        options={OVERLAYS}
        nameOf={(name) => analyse.overlays[name]}
        onChange={(name) => {
          chosen.value = name;
        }}
      />
      {chosen.value === 'threats' && <p class="note">{analyse.threatsNote}</p>}
      {chosen.value === 'policy' && <p class="note">{analyse.policyNote}</p>}
      {chosen.value === 'defences' && <DefencesNote open={open} />}
      {chosen.value === 'predictLow' && <PredictLowNote />}
    </section>
  );
}
