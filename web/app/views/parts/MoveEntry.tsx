import { useRef } from 'preact/hooks';
import { splitPoints } from '../../../board/notation';
import { isForControl, useApp, useWindowEvent } from '../../ui/hooks';

/** A field for moves by name. Typing a letter anywhere goes to it. */
export function MoveEntry() {
  const app = useApp();
  const { board } = app.context.texts;
  const input = useRef<HTMLInputElement>(null);
  useWindowEvent('keydown', (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (/^[a-z]$/i.test(event.key) && !isModified && !isForControl(event)) input.current?.focus();
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!input.current) return;
    app.entry.enter(...splitPoints(input.current.value));
    input.current.value = '';
  };
  return (
    <form class="entry" onSubmit={submit}>
      <input
        ref={input}
        type="text"
        aria-label={board.enter}
        placeholder={board.enterShort}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </form>
  );
}
