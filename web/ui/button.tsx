import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { classes } from './classes.ts';

const looks = {
  primary: 'bg-accent text-white shadow-card hover:brightness-95',
  danger: 'bg-danger text-white shadow-card hover:brightness-95',
  plain: 'border border-edge bg-raised shadow-card hover:bg-wash',
  quiet: 'text-muted hover:bg-wash hover:text-ink',
};
export type Look = keyof typeof looks;

const base =
  'inline-flex min-h-8 items-center justify-center gap-1.5 rounded-lg text-sm font-medium transition ' +
  'disabled:pointer-events-none disabled:opacity-50 pointer-coarse:min-h-10';

/** For a link that should look like a button. */
export const buttonClass = (look: Look = 'plain') => classes(base, 'px-3 py-1', looks[look]);

interface ButtonProps extends ComponentProps<'button'> {
  look?: Look;
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ look, icon: Icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes(buttonClass(look), className)}
      aria-disabled={busy || undefined}
      // The second half of a double click may land on the next card's button, which has moved into this one's place.
      onClick={(event) => (busy || event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  look?: Look;
  icon: LucideIcon;
  label: string;
}

export function IconButton({ look = 'quiet', icon: Icon, label, className, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classes(base, 'w-8 shrink-0 pointer-coarse:w-10', looks[look], className)}
      {...rest}
    >
      <Icon />
    </button>
  );
}
