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
  /** The second half of a double click does nothing. Any button that asks is so. */
  isRisky?: boolean;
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
  isRisky = confirm !== undefined,
  onClick,
}: Props) {
  const [isAsking, setAsking] = useState(false);
  const isBare = kind === 'icon' && !isAsking;
  const click = ({ detail: clicks }: MouseEvent): void => {
    if (isRisky && clicks > 1) return;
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
      onKeyDown={(event) =>
        isRisky && event.repeat && event.key === 'Enter' && event.preventDefault()
      }
      onBlur={() => setAsking(false)}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setAsking(false)}
    >
      {icon && <Icon name={icon} />}
      {!isBare && <span>{isAsking ? confirm : label}</span>}
    </button>
  );
}
