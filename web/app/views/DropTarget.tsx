import { useState } from 'preact/hooks';
import { isForControl, useApp, useWindowEvent } from '../ui/hooks';

/** Opens a record that is dropped or pasted anywhere in the page. */
export function DropTarget() {
  const app = useApp();
  const { context } = app;
  const [isOver, setOver] = useState(false);
  const hasFile = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;

  useWindowEvent('dragover', (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', (event) => event.relatedTarget || setOver(false));
  useWindowEvent('drop', (event) => {
    setOver(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    context.run(app.take(files));
  });
  useWindowEvent('paste', (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text').trim();
    const records = files.length === 0 && text ? [text] : files;
    if (records.length > 0 && !isForControl(event)) context.run(app.take(records));
  });
  return isOver ? (
    <div class="drop-veil">
      {app.explorer.subject.value ? context.texts.book.drop : context.texts.files.drop}
    </div>
  ) : null;
}
