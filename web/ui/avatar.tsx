import { classes } from './classes.ts';
import logo from './logo.svg';

const sizes = { small: 'size-5 text-[0.5625rem]', medium: 'size-7 text-[0.6875rem]', large: 'size-9 text-xs' };
type Size = keyof typeof sizes;

function initials(name: string) {
  const firsts = name.split(/\s+/).flatMap((part) => [...part].slice(0, 1));
  return /\p{Script=Han}/u.test(firsts[0] ?? '') ? firsts[0] : firsts.slice(0, 2).join('').toUpperCase();
}

/** Decoration only: the name is always written beside it. */
export function Avatar({ name, size = 'medium' }: { name: string; size?: Size }) {
  return (
    <span
      aria-hidden
      data-initials={initials(name)}
      className={classes(
        'inline-grid shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent-ink leading-none before:content-[attr(data-initials)]',
        sizes[size],
      )}
    />
  );
}

export function Named({ name }: { name: string }) {
  return (
    <span className="inline-flex max-w-full items-center gap-1.5 align-top">
      <Avatar name={name} size="small" />
      <span className="truncate">{name}</span>
    </span>
  );
}

export function Logo({ className = 'size-7' }: { className?: string }) {
  return <img src={logo} alt="" className={classes('shrink-0', className)} />;
}
