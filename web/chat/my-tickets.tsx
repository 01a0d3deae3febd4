import { Link } from 'react-router';
import type { TicketList } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { buttonClass } from '../ui/button.tsx';
import { Loaded } from '../ui/states.tsx';
import { TicketLine } from '../ui/ticket.tsx';
import { useLocale } from '../words/locale.ts';

/** The panel beside the chat, on a screen that is wide enough. */
export function MyTickets() {
  const { words, format } = useLocale();
  const scope = handlesTickets(usePerson()) ? 'assigned' : 'mine';
  const query = useResource<TicketList>('/api/tickets', { scope, status: 'open', limit: '20' });

  return (
    <aside aria-label={words.chat.myTickets} className="flex w-80 shrink-0 flex-col border-l max-xl:hidden">
      <h2 className="flex h-13 shrink-0 items-center gap-2 px-5 font-semibold text-sm">
        {words.chat.myTickets}
        {query.data && <span className="font-normal text-muted">{format.total(query.data)}</span>}
      </h2>
      <div className="relative min-h-0 flex-1 overflow-y-auto px-2">
        <Loaded query={query}>
          {({ tickets }) =>
            tickets.length === 0 ? (
              <p className="px-3 text-muted text-sm">{words.chat.noTickets}</p>
            ) : (
              <ul>
                {tickets.map((ticket) => (
                  <li key={ticket.key}>
                    <TicketLine ticket={ticket} className="rounded-lg px-3 py-2.5" />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      <Link
        to={scope === 'assigned' ? '/tickets?view=mine' : '/tickets?status=any'}
        className={`${buttonClass('quiet')} m-2`}
      >
        {words.chat.allTickets}
      </Link>
    </aside>
  );
}
