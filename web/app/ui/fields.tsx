import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  label: string;
  /** Keeps the label for screen readers alone. */
  isBare?: boolean;
  disabled?: boolean;
  value: Value;
  options: readonly Value[];
  nameOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** A few options side by side. */
export function Segments<Value>(props: ChoiceProps<Value> & { wraps?: boolean }) {
  const { label, isBare, value, options, nameOf, onChange } = props;
  return (
    <fieldset class="field">
      <legend class={isBare ? 'unseen' : 'field-label'}>{label}</legend>
      <div class={props.wraps ? 'segments wraps' : 'segments'}>
        {options.map((option) => (
          <button
            type="button"
            key={option}
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {nameOf(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>(props: ChoiceProps<Value>) {
  const { label, isBare, disabled, value, options, nameOf, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={isBare ? 'unseen' : 'field-label'}>
        {label}
      </label>
      <select
        id={id}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as Value)}
      >
        {options.map((option) => (
          <option key={option} selected={option === value}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField({ label, value, onChange }: InputProps<string>) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input type="text" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Switch({
  label,
  value,
  onChange,
  isBare,
}: InputProps<boolean> & { isBare?: boolean }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span class={isBare ? 'unseen' : ''}>{label}</span>
    </label>
  );
}
