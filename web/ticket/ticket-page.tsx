import { Merge } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Navigate, useParams } from 'react-router';
import type { TicketDetail } from '../../server/protocol/tickets.ts';
import { hasStatus } from '../client/api.ts';
import { everyMinute, useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { TicketApprovals } from '../desk/approval-cards.tsx';
import { Named } from '../ui/avatar.tsx';
import { Page } from '../ui/page.tsx';
import { type Shortcut, Shortcuts } from '../ui/shortcuts.tsx';
import { Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Due, StatusBadge } from '../ui/ticket.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { useLocale } from '../words/locale.ts';
import { Clocks } from './clocks.tsx';
import { Followers } from './followers.tsx';
import { useNeighbours } from './neighbours.tsx';
import { Origin } from './origin.tsx';
import { Properties } from './properties.tsx';
import { Rating, RatingForm } from './rating.tsx';
import { Related } from './related.tsx';
import { type MessageKind, ReplyBox } from './reply-box.tsx';
import { ActionBar, useActions } from './ticket-actions.tsx';
import { useTicketWords } from './words.ts';

interface FrameProps {
  ticketKey: string;
  shortcuts?: Shortcut[];
  children: ReactNode;
}

function Frame({ ticketKey, shortcuts = [], children }: FrameProps) {
  const { words } = useLocale();
  const neighbours = useNeighbours(ticketKey);
  const tools = (
    <>
      {neighbours.stepper}
      {handlesTickets(usePerson()) && <Shortcuts shortcuts={[...neighbours.shortcuts, ...shortcuts]} />}
    </>
  );
  return (
    <Page title={ticketKey} parent={{ ...neighbours.list, title: words.nav.tickets }} tools={tools}>
      {children}
    </Page>
  );
}

function Heading({ ticket }: { ticket: TicketDetail }) {
  const names = useTicketWords();
  const merged = ticket.mergedInto && names.merge.done(ticket.mergedInto);
  return (
    <div className="grid grid-cols-1 gap-3">
      <h1 className="wrap-anywhere font-semibold text-xl tracking-tight md:text-2xl">{ticket.title}</h1>
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm">
        <StatusBadge ticket={ticket} />
        <Named name={ticket.requester.name} />
        <Due ticket={ticket} />
      </p>
      {merged && (
        <div className="flex gap-2 rounded-lg bg-wash px-3 py-2">
          <Merge className="mt-0.75 text-muted" />
          {ticket.mayOpenSurvivor ? <Text>{merged}</Text> : <p>{merged}</p>}
        </div>
      )}
      {ticket.description !== ticket.title && <Text className="mt-1 text-lg">{ticket.description}</Text>}
    </div>
  );
}

function Ticket({ ticket }: { ticket: TicketDetail }) {
  const { words } = useLocale();
  const names = useTicketWords();
  const isHandler = handlesTickets(usePerson());
  const actions = useActions(ticket);
  const [kind, setKind] = useState<MessageKind>('comment');
  const writer = useRef<HTMLTextAreaElement>(null);

  function write(wanted: MessageKind) {
    if (!ticket.actions.includes(wanted)) return;
    flushSync(() => setKind(wanted));
    writer.current?.focus();
  }

  const actionKeys = [
    ['i', 'take'],
    ['a', 'reassign'],
    ['p', 'prioritize'],
    ['w', 'wait'],
    ['s', 'solve'],
    ['m', 'merge'],
  ] as const;
  const shortcuts: Shortcut[] = [
    { keys: ['r'], label: names.reply, run: () => write('comment') },
    { keys: ['n'], label: words.ticket.note, run: () => write('note') },
    ...actionKeys.map(([key, action]) => ({
      keys: [key],
      label: names.actions[action],
      run: () => actions.begin(action),
    })),
  ];

  return (
    <Frame ticketKey={ticket.key} shortcuts={shortcuts}>
      <div className="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-x-10 gap-y-8 p-4 md:p-8 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="grid grid-cols-1 gap-5">
          <Heading ticket={ticket} />
          {ticket.actions.includes('rate') && <RatingForm ticket={ticket} />}
          {isHandler && <TicketApprovals ticket={ticket.key} />}
          <ActionBar actions={actions} isHeld={ticket.waitingOn === 'approval'} />
          <h2 className="border-t pt-5 font-semibold">{names.activity}</h2>
          <Origin ticket={ticket} />
          <div aria-live="polite">
            <Timeline history={ticket.history} />
          </div>
          <ReplyBox ref={writer} ticket={ticket} chosen={kind} onChoose={setKind} />
        </div>
        <div className="card divide-y">
          <Properties ticket={ticket} actions={actions} />
          {ticket.rating && <Rating score={ticket.rating.score} />}
          <Clocks ticket={ticket} />
          <Followers ticket={ticket} actions={actions} />
          {isHandler && <Related ticket={ticket} />}
        </div>
      </div>
      {actions.dialog}
    </Frame>
  );
}

export default function TicketPage() {
  const key = useParams().key?.toUpperCase() ?? '';
  const query = useResource<TicketDetail>(`/api/tickets/${encodeURIComponent(key)}`, undefined, everyMinute);
  const ticket = hasStatus(query.error, 404) ? undefined : query.data;

  // A key from before an import leads here too, and live changes come under the present one.
  if (ticket)
    return ticket.key === key ? <Ticket ticket={ticket} /> : <Navigate to={`/tickets/${ticket.key}`} replace />;
  return (
    <Frame ticketKey={key}>
      <Loaded query={query}>{() => null}</Loaded>
    </Frame>
  );
}
