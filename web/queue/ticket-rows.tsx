import { Link, useLocation } from 'react-router';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { usePerson } from '../client/session.ts';
import type { Trail } from '../ticket/trail.ts';
import { Assignee, Due, PriorityMark, StatusBadge } from '../ui/ticket.tsx';
import { Ago } from '../ui/time.tsx';
import type { Selection } from './selection.ts';
import { useQueueWords } from './words.ts';

/** One line where there is room, and two on a phone. */
function Summary({ ticket }: { ticket: TicketSummary }) {
  const { email } = usePerson();
  return (
    <>
      <span className="@4xl:min-w-15 shrink-0 text-muted">{ticket.key}</span>
      <span className="@max-4xl:-order-1 flex @max-4xl:w-full min-w-0 @4xl:flex-1 items-baseline gap-2">
        <span className="truncate font-medium text-base">{ticket.title}</span>
        {ticket.requester.email !== email && (
          <span className="@max-5xl:hidden shrink-0 text-muted">{ticket.requester.name}</span>
        )}
      </span>
      <StatusBadge ticket={ticket} />
      <span className="@4xl:w-20 shrink-0">
        <PriorityMark priority={ticket.priority} />
      </span>
      <span className="@max-xl:hidden w-32 shrink-0">
        <Assignee ticket={ticket} />
      </span>
      <span className="ml-auto @4xl:w-32 shrink-0 text-right text-muted text-xs">
        {ticket.dueAt && !ticket.solvedAt ? <Due ticket={ticket} /> : <Ago at={ticket.updatedAt} />}
      </span>
    </>
  );
}

/** With a `selection`, each row has a checkbox. */
export function TicketRows({ tickets, selection }: { tickets: TicketSummary[]; selection?: Selection }) {
  const names = useQueueWords();
  const trail: Trail = { search: useLocation().search, keys: tickets.map(({ key }) => key) };
  return (
    <ul className="@container relative min-h-0 flex-1 overflow-y-auto">
      {tickets.map((ticket) => (
        <li
          key={ticket.key}
          data-ticket={ticket.key}
          className="row flex border-b focus-within:bg-wash focus-within:shadow-[inset_3px_0_var(--color-accent-ink)] has-checked:bg-accent-soft/60"
        >
          {selection && (
            <label className="-mr-4 z-0 grid cursor-pointer place-items-center pr-3 pl-4 md:-mr-6 md:pl-6">
              <input
                type="checkbox"
                aria-label={names.select(ticket.key)}
                className="size-4 accent-accent"
                checked={selection.tickets.includes(ticket)}
                onChange={() => selection.toggle(ticket.key)}
              />
            </label>
          )}
          <Link
            to={`/tickets/${ticket.key}`}
            state={trail}
            className="flex min-w-0 flex-1 @max-4xl:flex-wrap items-center @md:gap-x-3 gap-x-2 gap-y-1.5 px-4 py-2.5 text-sm outline-hidden md:px-6"
          >
            <Summary ticket={ticket} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
