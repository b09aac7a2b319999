import type { ComponentProps } from 'preact';
import type { DialogName } from '../../state/app';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';

export function DialogButton({
  opens,
  ...button
}: ComponentProps<typeof Button> & { opens: DialogName }) {
  const { dialog } = useApp();
  const open = (): void => {
    dialog.value = opens;
  };
  return <Button {...button} onClick={open} />;
}
