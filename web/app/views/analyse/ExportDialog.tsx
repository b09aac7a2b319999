import { EXPORT_FORMATS, type ExportFormat } from '../../../engine/types';
import { fileName } from '../../i18n/format';
import { formatAddress } from '../../model/address';
import { documentOf } from '../../model/game';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { useApp } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';

export function ExportDialog() {
  const { study, context } = useApp();
  const { files } = context.texts;
  const open = study.value;
  const address = formatAddress({ view: 'analyse', position: open.position.value.document });
  const link = new URL(address, location.href).href;

  const save = async (format: ExportFormat): Promise<void> => {
    const { file, losses } = await context.engine.export(documentOf(open.game), format);
    download(`${fileName(open.game.details) || (open.id ?? 'game')}.${format}`, file);
    if (losses) context.tell(files.lost(losses));
  };
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link);
    context.tell(files.copied);
  };
  return (
    <Dialog title={files.export}>
      <div class="choices">
        {EXPORT_FORMATS.map((format) => (
          <button type="button" key={format} onClick={() => context.run(save(format))}>
            <b class="extension">.{format}</b>
            <span class="grow">{files.exports[format]}</span>
            <Icon name="download" />
          </button>
        ))}
      </div>
      <div class="row ends">
        <label class="field">
          <span class="field-label">{files.link}</span>
          <input
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        {isSecureContext && <Button label={files.copy} onClick={() => context.run(copy())} />}
      </div>
    </Dialog>
  );
}
