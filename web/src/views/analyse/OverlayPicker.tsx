import { COLORS } from '../../model/notation';
import { OVERLAYS } from '../../state/overlays';
import { Segments } from '../../ui/fields';
import { useApp } from '../../ui/hooks';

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

export function OverlayPicker() {
  const { overlays, context } = useApp();
  const { analyse } = context.texts;
  const { chosen } = overlays;
  return (
    <section class="stack tight overlay-picker">
      <Segments
        isBare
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
      {chosen.value === 'predictLow' && <PredictLowNote />}
    </section>
  );
}
