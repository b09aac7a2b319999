import { MIN_SIDE, parseSize, sizeName } from '../../../board/notation';
import { RULES, type Rule } from '../../../engine/types';
import { Select } from '../../ui/fields';
import { useTexts } from '../../ui/hooks';

interface Props {
  rule: Rule;
  size: string;
  maxSide: number;
  onChange: (change: { rule: Rule } | { size: string }) => void;
}

/** The rule and the size. A square board stays square until its rows are changed. */
export function VariantFields({ rule, size, maxSide, onChange }: Props) {
  const texts = useTexts();
  const { width, height } = parseSize(size);
  const sides = Array.from({ length: maxSide - MIN_SIDE + 1 }, (_, i) => MIN_SIDE + i);
  const resize = (width: number, height: number) => onChange({ size: sizeName({ width, height }) });
  return (
    <div class="variant">
      <Select
        label={texts.words.rule}
        value={rule}
        options={RULES}
        nameOf={(name) => texts.rules[name]}
        onChange={(rule) => onChange({ rule })}
      />
      <Select
        label={texts.words.width}
        value={width}
        options={sides}
        nameOf={String}
        onChange={(side) => resize(side, width === height ? side : height)}
      />
      <Select
        label={texts.words.height}
        value={height}
        options={sides}
        nameOf={String}
        onChange={(side) => resize(width, side)}
      />
      <p class="note">{texts.ruleNotes[rule]}</p>
    </div>
  );
}
