import { Headset, type LucideIcon, MessageCircle, ShieldCheck, Ticket, Users } from 'lucide-react';
import { NavLink } from 'react-router';
import { useConversation } from '../chat/conversation-context.tsx';
import { useApprovals } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Availability } from '../handoff/availability.tsx';
import { needs, useHandoffs } from '../handoff/queries.ts';
import { useLocale } from '../words/locale.ts';

interface PlaceProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  /** The count in words, for a screen reader. */
  describe?: (count: number) => string;
}

function Place({ to, icon: Icon, label, count = 0, describe }: PlaceProps) {
  return (
    <NavLink
      to={to}
      end={to === '/'}
      className="group relative flex h-10 min-w-0 items-center gap-2 rounded-lg px-2.5 font-medium text-muted text-sm transition-colors hover:text-ink aria-[current]:bg-ink/6 aria-[current]:text-ink md:h-8.5 md:gap-2.5 md:text-base"
    >
      <Icon className="max-md:size-4.5" />
      <span className="truncate max-md:group-not-aria-[current]:sr-only">{label}</span>
      {count > 0 && (
        <span className="grid h-4.5 min-w-4.5 place-items-center rounded-full bg-accent px-1 text-[0.6875rem] text-white tabular-nums leading-none max-md:absolute max-md:top-0 max-md:left-5 md:ml-auto">
          <span aria-hidden>{count > 99 ? '99+' : count}</span>
          <span className="sr-only">{describe?.(count)}</span>
        </span>
      )}
    </NavLink>
  );
}

function HandlerPlaces() {
  const { nav } = useLocale().words;
  const approvals = useApprovals().data?.approvals;
  const person = usePerson();
  const handoffs = useHandoffs().data?.handoffs.filter((handoff) => needs(handoff, person));
  return (
    <>
      <Place
        to="/approvals"
        icon={ShieldCheck}
        label={nav.approvals}
        count={approvals?.length}
        describe={nav.waiting}
      />
      <Place to="/handoffs" icon={Headset} label={nav.handoffs} count={handoffs?.length} describe={nav.waiting} />
    </>
  );
}

export function Navigation() {
  const { nav } = useLocale().words;
  const person = usePerson();
  const { unread } = useConversation();
  return (
    <nav aria-label={nav.label} className="flex min-w-0 flex-1 gap-0.5 md:flex-col">
      <Place to="/" icon={MessageCircle} label={nav.chat} count={unread} describe={nav.unread} />
      <Place to="/tickets" icon={Ticket} label={nav.tickets} />
      {handlesTickets(person) && <HandlerPlaces />}
      {person.role === 'operator' && <Place to="/people" icon={Users} label={nav.people} />}
      {handlesTickets(person) && <Availability />}
    </nav>
  );
}
