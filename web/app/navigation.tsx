import {
  Activity,
  BookOpen,
  ChartColumn,
  Ellipsis,
  Headset,
  type LucideIcon,
  MessageCircle,
  Puzzle,
  Settings,
  ShieldCheck,
  Ticket,
} from 'lucide-react';
import { NavLink, useLocation, useNavigate } from 'react-router';
import { useConversation } from '../chat/conversation-context.tsx';
import { useApprovals } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Availability } from '../handoff/availability.tsx';
import { needs, useHandoffs } from '../handoff/queries.ts';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { useLocale } from '../words/locale.ts';

interface PlaceProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  /** The count in words, for a screen reader. */
  describe?: (count: number) => string;
}

const placeClass =
  'group relative flex h-10 min-w-0 shrink-0 aria-[current]:shrink items-center gap-2 rounded-lg px-2.5 font-medium text-muted text-sm transition-colors hover:text-ink aria-[current]:bg-ink/6 aria-[current]:text-ink md:h-8.5 md:gap-2.5 md:text-base';

function Place({ to, icon: Icon, label, count = 0, describe }: PlaceProps) {
  return (
    <NavLink to={to} end={to === '/'} className={placeClass}>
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

/** Listed on a desktop. A phone's bar has no room for them, so there they fold into a menu. */
function FurtherPlaces({ places }: { places: PlaceProps[] }) {
  const { nav } = useLocale().words;
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const isHere = places.some(({ to }) => pathname.startsWith(to));
  return (
    <>
      <div className="mt-3 flex flex-col gap-0.5 max-md:hidden">
        {places.map((place) => (
          <Place key={place.to} {...place} />
        ))}
      </div>
      <Menu
        trigger={
          <button
            type="button"
            aria-label={nav.more}
            aria-current={isHere || undefined}
            className={`${placeClass} md:hidden`}
          >
            <Ellipsis className="size-4.5" />
          </button>
        }
      >
        {places.map(({ to, icon, label }) => (
          <MenuItem key={to} icon={icon} onSelect={() => navigate(to)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

export function Navigation() {
  const { nav } = useLocale().words;
  const person = usePerson();
  const { unread } = useConversation();
  const reading = [
    { to: '/articles', icon: BookOpen, label: nav.articles },
    { to: '/outages', icon: Activity, label: nav.outages },
  ];
  const reports = { to: '/reports', icon: ChartColumn, label: nav.reports };
  const operating =
    person.role === 'operator'
      ? [
          { to: '/console', icon: Puzzle, label: nav.console },
          { to: '/settings', icon: Settings, label: nav.settings },
        ]
      : [];

  return (
    <nav aria-label={nav.label} className="flex min-w-0 flex-1 gap-0.5 md:flex-col">
      <Place to="/" icon={MessageCircle} label={nav.chat} count={unread} describe={nav.unread} />
      <Place to="/tickets" icon={Ticket} label={nav.tickets} />
      {handlesTickets(person) ? (
        <>
          <HandlerPlaces />
          <FurtherPlaces places={[...reading, reports, ...operating]} />
          <Availability />
        </>
      ) : (
        reading.map((place) => <Place key={place.to} {...place} />)
      )}
    </nav>
  );
}
