import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { useApp } from './hooks';
import { NoticeBar } from './NoticeBar';

interface Props {
  title: string;
  children: ComponentChildren;
  onClose?: () => void;
}

export function Dialog({ title, children, onClose }: Props) {
  const app = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const close = (event?: Event): void => {
    event?.preventDefault(); // It may stay, for the next question.
    if (onClose) onClose();
    else app.dialog.value = null;
  };
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={close}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <h2>{title}</h2>
        {children}
        <Button
          kind="icon"
          icon="close"
          label={app.context.texts.words.close}
          onClick={() => close()}
        />
      </div>
      <NoticeBar />
    </dialog>
  );
}
