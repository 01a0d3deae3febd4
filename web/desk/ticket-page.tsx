import { useParams } from 'react-router';
import type { TicketDetail } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { Named } from '../ui/avatar.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Assignee, Due, PriorityMark, StatusBadge } from '../ui/ticket.tsx';
import { Time } from '../ui/time.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { useLocale } from '../words/locale.ts';
import { ReplyBox } from './reply-box.tsx';
import { TicketActions } from './ticket-actions.tsx';

function Properties({ ticket }: { ticket: TicketDetail }) {
  const { words, term, value } = useLocale();
  const names = words.ticket;
  const times = { created: ticket.createdAt, due: ticket.dueAt, solved: ticket.solvedAt };
  return (
    <Facts>
      <Fact label={names.priority}>
        <PriorityMark priority={ticket.priority} />
      </Fact>
      <Fact label={names.requester}>
        <Named name={ticket.requester.name} />
      </Fact>
      {ticket.forPerson && (
        <Fact label={names.forPerson}>
          <Named name={ticket.forPerson.name} />
        </Fact>
      )}
      <Fact label={names.assignee}>
        <Assignee ticket={ticket} />
      </Fact>
      {ticket.team && <Fact label={names.team}>{ticket.team}</Fact>}
      <Fact label={names.category}>{ticket.category ? term(ticket.category) : names.general}</Fact>
      {Object.entries(ticket.details).map(([name, detail]) => (
        <Fact key={name} label={term(name)}>
          {value(detail)}
        </Fact>
      ))}
      {(['created', 'due', 'solved'] as const).map(
        (name) =>
          times[name] && (
            <Fact key={name} label={names[name]}>
              <Time at={times[name]} />
            </Fact>
          ),
      )}
    </Facts>
  );
}

function Ticket({ ticket }: { ticket: TicketDetail }) {
  const { words } = useLocale();
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-x-12 gap-y-6 p-4 md:p-8 lg:grid-cols-[minmax(0,1fr)_17rem] lg:grid-rows-[auto_1fr]">
      <div className="grid grid-cols-1 gap-3">
        <h1 className="wrap-anywhere font-semibold text-xl tracking-tight md:text-2xl">{ticket.title}</h1>
        <p className="flex items-center gap-3 text-sm">
          <StatusBadge ticket={ticket} />
          <Due ticket={ticket} />
        </p>
        {ticket.description !== ticket.title && <Text className="mt-1 text-lg">{ticket.description}</Text>}
      </div>
      <section aria-label={words.ticket.details} className="grid gap-3 self-start lg:sticky lg:top-8 lg:row-span-2">
        <div className="card p-4">
          <Properties ticket={ticket} />
        </div>
        <TicketActions ticket={ticket} />
      </section>
      <div className="grid grid-cols-1 content-start gap-5 border-t pt-5">
        <h2 className="font-semibold">{words.ticket.activity}</h2>
        <div aria-live="polite">
          <Timeline history={ticket.history} />
        </div>
        <ReplyBox ticket={ticket} />
      </div>
    </div>
  );
}

export default function TicketPage() {
  const { words } = useLocale();
  const key = useParams().key?.toUpperCase() ?? '';
  const query = useResource<TicketDetail>(`/api/tickets/${encodeURIComponent(key)}`);
  return (
    <Page title={key} parent={{ to: '/tickets', title: words.nav.tickets }}>
      <Loaded query={query}>{(ticket) => <Ticket ticket={ticket} />}</Loaded>
    </Page>
  );
}
