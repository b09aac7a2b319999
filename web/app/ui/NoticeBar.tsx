import { Button } from './Button';
import { useApp } from './hooks';

export function NoticeBar() {
  const { context } = useApp();
  const notice = context.notice.value;
  const connection = context.engine.state.value;
  return (
    <div class="notices" role="alert">
      {connection !== 'online' && <p class="notice">{context.texts.connection[connection]}</p>}
      {notice && (
        <p class={notice.isError ? 'notice notice-error' : 'notice'}>
          <span>{notice.text}</span>
          {notice.offer && (
            <Button
              kind="quiet"
              label={notice.offer.label}
              onClick={() => {
                context.dismiss();
                notice.offer?.accept();
              }}
            />
          )}
          <Button
            kind="icon"
            icon="close"
            label={context.texts.words.close}
            onClick={() => context.dismiss()}
          />
        </p>
      )}
    </div>
  );
}
