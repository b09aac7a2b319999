import { useState } from 'preact/hooks';
import { isForControl, useApp, useWindowEvent } from '../ui/hooks';

/** Opens a record that is dropped or pasted anywhere in the page. */
export function DropTarget() {
  const { importer, context } = useApp();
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
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    context.run(importer.read(file));
  });
  useWindowEvent('paste', (event) => {
    const record = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text').trim();
    if (record && !isForControl(event)) context.run(importer.read(record));
  });
  return isOver ? <div class="drop-veil">{context.texts.files.drop}</div> : null;
}
