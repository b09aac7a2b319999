import { Button } from './Button';
import { useTexts } from './hooks';

interface Props {
  label: string;
  /** From 0 to 1. At 0 the bar only shows that work goes on. */
  value: number;
  onStop: () => void;
}

export function Progress({ label, value, onStop }: Props) {
  return (
    <div class="row progress">
      <label>
        <span>{label}</span>
        <progress value={value || undefined} />
      </label>
      <Button kind="quiet" label={useTexts().words.stop} onClick={onStop} />
    </div>
  );
}
