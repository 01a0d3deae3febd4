import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'react-router';

/** A row of links to sister pages. It scrolls sideways where it does not fit. */
export function Tabs({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav
      aria-label={label}
      className="relative flex shrink-0 gap-1 overflow-x-auto border-b px-2 [scrollbar-width:none] md:px-4"
    >
      {children}
    </nav>
  );
}

/** Without `current`, a tab is on at its own address and those below it. */
export function Tab({ to, current, children }: { to: string; current?: boolean; children: ReactNode }) {
  const { pathname } = useLocation();
  const link = useRef<HTMLAnchorElement>(null);
  const isOn = current ?? `${pathname}/`.startsWith(`${to}/`);

  useEffect(() => {
    const strip = link.current?.parentElement;
    if (isOn && link.current && strip) strip.scrollLeft = link.current.offsetLeft - strip.clientWidth / 3;
  }, [isOn]);

  return (
    <Link
      ref={link}
      to={to}
      aria-current={isOn ? 'page' : undefined}
      className="flex h-11 shrink-0 items-center gap-1.5 border-transparent border-y-2 px-2 font-medium text-muted text-sm -outline-offset-4 transition-colors hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink"
    >
      {children}
    </Link>
  );
}
