import { Link } from 'react-router';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { usePerson } from '../client/session.ts';
import { Assignee, Due, PriorityMark, StatusBadge } from '../ui/ticket.tsx';
import { Ago } from '../ui/time.tsx';

/** One line a ticket where there is room, and two on a phone. */
export function TicketRows({ tickets }: { tickets: TicketSummary[] }) {
  const { email } = usePerson();
  return (
    <ul className="@container relative min-h-0 flex-1 overflow-y-auto">
      {tickets.map((ticket) => (
        <li key={ticket.key} className="border-b">
          <Link
            to={`/tickets/${ticket.key}`}
            className="row flex @max-4xl:flex-wrap items-center gap-x-3 gap-y-1.5 px-4 py-2.5 text-sm md:px-6"
          >
            <span className="@4xl:w-15 shrink-0 text-muted">{ticket.key}</span>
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
          </Link>
        </li>
      ))}
    </ul>
  );
}
