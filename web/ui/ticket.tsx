import {
  ChevronDown,
  ChevronsUp,
  ChevronUp,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleSlash,
  Clock,
  Equal,
  type LucideIcon,
} from 'lucide-react';
import { Link } from 'react-router';
import {
  type Priority,
  priorityLabels,
  type Status,
  statusLabels,
  type TicketSummary,
} from '../../server/protocol/tickets.ts';
import { useLocale } from '../words/locale.ts';
import { Named } from './avatar.tsx';
import { Badge, type Tone } from './badge.tsx';
import { classes } from './classes.ts';
import { Ago, Time, useNow } from './time.tsx';

const statusLooks: Record<Status, { tone: Tone; icon: LucideIcon }> = {
  new: { tone: 'neutral', icon: CircleDashed },
  in_progress: { tone: 'accent', icon: CircleDot },
  waiting: { tone: 'warn', icon: CirclePause },
  solved: { tone: 'good', icon: CircleCheck },
  closed: { tone: 'neutral', icon: CircleCheck },
  cancelled: { tone: 'neutral', icon: CircleSlash },
};

const priorityLooks: Record<Priority, { color: string; icon: LucideIcon }> = {
  low: { color: 'text-muted', icon: ChevronDown },
  normal: { color: 'text-muted', icon: Equal },
  high: { color: 'text-warn-ink', icon: ChevronUp },
  urgent: { color: 'text-danger-ink', icon: ChevronsUp },
};

interface TicketProps {
  ticket: TicketSummary;
}

export function StatusBadge({ ticket }: TicketProps) {
  const { words, label } = useLocale();
  return (
    <Badge {...statusLooks[ticket.status]}>
      {ticket.waitingOn ? words.ticket.waitingOn[ticket.waitingOn] : label(statusLabels[ticket.status])}
    </Badge>
  );
}

export function PriorityMark({ priority }: { priority: Priority }) {
  const { words, label } = useLocale();
  const { color, icon: Icon } = priorityLooks[priority];
  return (
    <span className="inline-flex items-center gap-1 align-top" title={words.ticket.priority}>
      <Icon className={color} />
      <span className="@max-md:sr-only">{label(priorityLabels[priority])}</span>
    </span>
  );
}

export function Assignee({ ticket }: TicketProps) {
  const { words } = useLocale();
  return ticket.assignee ? (
    <Named name={ticket.assignee.name} />
  ) : (
    <span className="text-muted">{words.common.nobody}</span>
  );
}

/** How soon a ticket is due, unless its clock is stopped. A `snapshot` may be old, so it gives the date instead. */
export function Due({ ticket, snapshot }: TicketProps & { snapshot?: boolean }) {
  const { words, format } = useLocale();
  const now = useNow();
  const { dueAt } = ticket;
  if (!dueAt || ticket.solvedAt) return null;
  const overdue = ticket.overdue || (!snapshot && Date.parse(dueAt) < now);
  const dueIn = words.ticket.dueIn((!snapshot && format.relative(dueAt, now)) || format.moment(dueAt));
  return (
    <span className={classes('inline-flex items-center gap-1 align-top', overdue ? 'text-danger-ink' : 'text-muted')}>
      <Clock className="size-3.5" />
      <Time at={dueAt}>{overdue ? words.ticket.overdue : dueIn}</Time>
    </span>
  );
}

/** A ticket in a narrow list. */
export function TicketLine({ ticket, className }: TicketProps & { className: string }) {
  return (
    <Link to={`/tickets/${ticket.key}`} className={classes('row block', className)}>
      <span className="wrap-anywhere line-clamp-2 font-medium text-sm">{ticket.title}</span>
      <span className="mt-1.5 flex items-center gap-2 text-muted text-xs">
        <span className="shrink-0">{ticket.key}</span>
        <StatusBadge ticket={ticket} />
        <Ago at={ticket.updatedAt} className="ml-auto truncate" />
      </span>
    </Link>
  );
}
