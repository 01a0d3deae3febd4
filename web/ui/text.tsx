import { Link } from 'react-router';
import { classes } from './classes.ts';

// A key inside a longer name or an address, such as `AUDIT-12` or `/IT-12`, is left alone.
const TICKET_KEY = /(?<![\w/-])(IT-\d+)\b/;

/** Plain text with its line breaks, in which ticket keys are links. */
export function Text({ children, className }: { children: string; className?: string }) {
  return (
    <p className={classes('typed', className)}>
      {children.split(TICKET_KEY).map((part, place) =>
        place % 2 === 0 ? (
          part
        ) : (
          <Link key={place} to={`/tickets/${part}`} className="link whitespace-nowrap">
            {part}
          </Link>
        ),
      )}
    </p>
  );
}

/** Somebody's own words. */
export function Quote({ label, children }: { label?: string; children: string }) {
  return (
    <blockquote className="border-edge border-l-2 pl-3">
      {label && <p className="text-muted text-xs">{label}</p>}
      <p className="typed max-h-44 overflow-y-auto" tabIndex={children.length > 200 ? 0 : undefined}>
        {children}
      </p>
    </blockquote>
  );
}
