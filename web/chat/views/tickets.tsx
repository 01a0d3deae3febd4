import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Views } from '../../../server/protocol/chat.ts';
import { channelLabels, type NotificationRecord } from '../../../server/protocol/delivery.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { SlaBadge, SlaMeter } from '../../ui/sla.tsx';
import { Assignee, Due, PriorityMark, StatusBadge, TicketLine } from '../../ui/ticket.tsx';
import { Time } from '../../ui/time.tsx';
import { Timeline } from '../../ui/timeline.tsx';
import { useLocale } from '../../words/locale.ts';

const deliveryTones: Record<NotificationRecord['state'], Tone> = { queued: 'warn', sent: 'good', failed: 'danger' };

/** A ticket as it stood when the answer was given. `children` add a section below it. */
export function TicketCard({ ticket, children }: Views['ticket'] & { children?: ReactNode }) {
  return (
    <div className="card overflow-hidden">
      <Link to={`/tickets/${ticket.key}`} className="row block px-4 py-3">
        <span className="flex items-center justify-between gap-3 text-muted text-sm">
          {ticket.key} <StatusBadge ticket={ticket} />
        </span>
        <span className="wrap-anywhere mt-0.5 block font-medium text-lg">{ticket.title}</span>
        <span className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-sm">
          <PriorityMark priority={ticket.priority} />
          <Assignee ticket={ticket} />
          <Due ticket={ticket} snapshot />
        </span>
      </Link>
      {children && <div className="border-t px-4 py-3.5">{children}</div>}
    </div>
  );
}

export function TicketsCard(list: Views['tickets']) {
  const { words, format } = useLocale();
  if (list.tickets.length === 0) return null;
  return (
    <div className="card overflow-hidden">
      <ol className="divide-y">
        {list.tickets.map((ticket) => (
          <li key={ticket.key}>
            <TicketLine ticket={ticket} className="px-4 py-2.5" />
          </li>
        ))}
      </ol>
      {list.total > list.tickets.length && (
        <p className="flex justify-between gap-3 border-t px-4 py-2.5 text-muted text-sm">
          {words.views.shown(list.tickets.length, format.total(list))}
          <Link to="/tickets" className="link">
            {words.views.seeAll}
          </Link>
        </p>
      )}
    </div>
  );
}

export function HistoryCard({ ticket, history }: Views['history']) {
  return (
    <TicketCard ticket={ticket}>
      <Timeline history={history} />
    </TicketCard>
  );
}

export function DeadlineCard({ ticket, sla }: Views['deadline']) {
  const { words, format } = useLocale();
  return (
    <TicketCard ticket={ticket}>
      <SlaBadge sla={sla} />
      <SlaMeter sla={sla} />
      <Facts className="mt-3">
        {sla.dueAt && (
          <Fact label={words.ticket.due}>
            <Time at={sla.dueAt} />
          </Fact>
        )}
        <Fact label={words.views.target}>{format.duration(sla.targetMinutes)}</Fact>
      </Facts>
    </TicketCard>
  );
}

export function NotificationsCard({ ticket, notifications }: Views['notifications']) {
  const { words, label } = useLocale();
  return (
    <TicketCard ticket={ticket}>
      {notifications.length > 0 && (
        <ol className="grid gap-3 text-sm">
          {notifications.map(({ at, recipient, channel, state, summary }) => (
            <li key={`${at} ${channel} ${recipient.email} ${summary}`}>
              <p className="flex items-center gap-2">
                <span className="truncate font-medium">{recipient.name}</span>
                <span className="shrink-0 text-muted">{label(channelLabels[channel])}</span>
                <Badge tone={deliveryTones[state]}>{words.views.delivery[state]}</Badge>
                <Time at={at} className="ml-auto shrink-0 text-muted text-xs" />
              </p>
              <p className="typed mt-0.5 text-muted">{summary}</p>
            </li>
          ))}
        </ol>
      )}
    </TicketCard>
  );
}
