import { useRef, useState } from 'preact/hooks';
import { RULES, type Rule } from '../../../engine/types';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';

/** Chooses or pastes a record. Dropping one works anywhere in the page. */
export function RecordPicker() {
  const { context, importer } = useApp();
  const { files, rules, words } = context.texts;
  const [text, setText] = useState('');
  const [rule, setRule] = useState<Rule | undefined>(undefined);
  const chooser = useRef<HTMLInputElement>(null);
  const readChosen = (): void => {
    const file = chooser.current?.files?.[0];
    if (file) context.run(importer.read(file, rule));
    if (chooser.current) chooser.current.value = '';
  };
  return (
    <div class="stack">
      <div class="drop-zone">
        <Icon name="upload" />
        <b>{files.drop}</b>
        <p class="note">{files.formats}</p>
        <Button kind="primary" label={files.choose} onClick={() => chooser.current?.click()} />
        <input ref={chooser} type="file" hidden onChange={readChosen} />
      </div>
      <textarea
        rows={3}
        aria-label={files.paste}
        placeholder={files.paste}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row ends">
        <Select
          label={words.rule}
          value={rule}
          options={[undefined, ...RULES]}
          nameOf={(name) => (name ? rules[name] : files.ownRule)}
          onChange={setRule}
        />
        <Button
          label={files.read}
          disabled={!text.trim()}
          onClick={() => context.run(importer.read(text, rule))}
        />
      </div>
    </div>
  );
}
