import { useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon';

interface Props {
  label: string;
  icon?: IconName;
  /** `icon` hides the label from the eye, and `tool` puts it under the icon. */
  kind?: 'plain' | 'primary' | 'quiet' | 'icon' | 'tool';
  disabled?: boolean;
  pressed?: boolean;
  /** Asked in place of the label before the click counts. */
  confirm?: string;
  /** Without it, the button submits its form. */
  onClick?: () => void;
}

export function Button({
  label,
  icon,
  kind = 'plain',
  disabled,
  pressed,
  confirm,
  onClick,
}: Props) {
  const [isAsking, setAsking] = useState(false);
  const isBare = kind === 'icon' && !isAsking;
  const click = (): void => {
    setAsking(confirm !== undefined && !isAsking);
    if (confirm === undefined || isAsking) onClick?.();
  };
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button button-${kind}${isAsking ? ' asking' : ''}`}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={isBare ? label : undefined}
      title={isBare ? label : undefined}
      onClick={click}
      onBlur={() => setAsking(false)}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setAsking(false)}
    >
      {icon && <Icon name={icon} />}
      {!isBare && <span>{isAsking ? confirm : label}</span>}
    </button>
  );
}
