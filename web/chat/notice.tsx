import { Bell, Star } from 'lucide-react';
import { Link } from 'react-router';
import type { TicketList } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { Avatar } from '../ui/avatar.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Text } from '../ui/text.tsx';
import { Time } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import { Choices } from './choices.tsx';
import type { EventOf } from './events.ts';

/** Leads to the rating for as long as the ticket takes one. Every notice shares the one list. */
function RatingLink({ ticket }: { ticket: string }) {
  const { words } = useLocale();
  const solved = useResource<TicketList>('/api/tickets', { scope: 'mine', status: 'solved' }).data?.tickets;
  if (!solved?.some(({ key, actions }) => key === ticket && actions.includes('rate'))) return null;
  return (
    <Link to={`/tickets/${ticket}`} className={`${buttonClass()} justify-self-start`}>
      <Star /> {words.ticket.rate}
    </Link>
  );
}

interface NoticeProps {
  event: EventOf<'notice'>;
  live: boolean;
  /** Whether it is the last news of its ticket. */
  latest: boolean;
}

/** News that the person did not ask for: a verdict, a change to a ticket, a handler's words. */
export function Notice({ event, live, latest }: NoticeProps) {
  const { words, format } = useLocale();
  return (
    <div data-start className="mt-6 flex animate-rise gap-3">
      <span className="grid w-6 shrink-0 justify-center pt-2.5 text-accent-ink max-sm:hidden">
        {event.from ? <Avatar name={event.from.name} /> : <Bell className="mt-0.5" />}
      </span>
      <div className="grid min-w-0 max-w-xl flex-1 grid-cols-1 gap-2.5">
        <div className="rounded-xl border border-accent/25 bg-accent-soft/40 px-3.5 py-2.5">
          <p className="mb-0.5 flex justify-between gap-3 text-xs">
            <span className="font-semibold text-accent-ink">{event.from?.name ?? words.chat.update}</span>
            <Time at={event.at} className="text-muted">
              {format.time(event.at)}
            </Time>
          </p>
          <Text className="text-lg">{event.headline ?? event.text}</Text>
        </div>
        {latest && event.ticket && <RatingLink ticket={event.ticket} />}
        {live && <Choices choices={event.actions} />}
      </div>
    </div>
  );
}
