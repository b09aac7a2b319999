import { useEffect, useRef, useState } from 'preact/hooks';
import { RULES } from '../../../engine/types';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';

/** Chooses or pastes a record. Dropping one works anywhere in the page. */
export function RecordPicker() {
  const { context, importer } = useApp();
  const { files, rules, words } = context.texts;
  const [text, setText] = useState('');
  const setRule = (rule: typeof importer.rule.value): void => {
    importer.rule.value = rule;
  };
  // A rule that is no longer shown would be a surprise.
  useEffect(() => () => setRule(undefined), []);
  const chooser = useRef<HTMLInputElement>(null);
  const readChosen = (): void => {
    context.run(importer.read([...(chooser.current?.files ?? [])]));
    if (chooser.current) chooser.current.value = '';
  };
  return (
    <div class="stack">
      <div class="drop-zone">
        <Icon name="upload" />
        <b>{files.drop}</b>
        <p class="note">{files.formats}</p>
        <Button kind="primary" label={files.choose} onClick={() => chooser.current?.click()} />
        <input ref={chooser} type="file" multiple hidden onChange={readChosen} />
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
          value={importer.rule.value}
          options={[undefined, ...RULES]}
          nameOf={(name) => (name ? rules[name] : files.ownRule)}
          onChange={setRule}
        />
        <Button
          label={files.read}
          disabled={!text.trim()}
          onClick={() => context.run(importer.read([text]))}
        />
      </div>
    </div>
  );
}
