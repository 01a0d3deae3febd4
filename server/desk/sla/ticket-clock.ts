import type { SlaReading } from '../../protocol/tickets.ts';
import { isOpen, type Ticket } from '../tickets/record.ts';
import { deadline, minutesUsed, type SlaPolicy, setClock } from './deadline.ts';

type Timing = Pick<Ticket, 'runs' | 'targetMinutes' | 'dueAt' | 'solvedIn'>;

/** The stored timing of a ticket that has just come to its present state and priority. */
export function timingOf(ticket: Ticket, { calendar, targets }: SlaPolicy, at: Date): Timing {
  const running = isOpen(ticket) && ticket.waitingOn !== 'requester';
  const runs = setClock(ticket.runs, running, at);
  const targetMinutes = targets[ticket.priority];
  const due = deadline(calendar, runs, targetMinutes);
  const solvedIn = ticket.solvedAt && {
    minutes: Math.round(minutesUsed(calendar, runs, at)),
    met: due === null || ticket.solvedAt <= due,
  };
  return { runs, targetMinutes, dueAt: running ? due : null, solvedIn };
}

export const isOverdue = ({ dueAt }: Pick<Ticket, 'dueAt'>, now: Date) => dueAt !== null && dueAt < now;

export function readSla(ticket: Ticket, { calendar }: SlaPolicy, now: Date): SlaReading {
  return {
    state: slaState(ticket, now),
    dueAt: ticket.dueAt?.toISOString() ?? null,
    targetMinutes: ticket.targetMinutes,
    minutesLeft: ticket.targetMinutes - Math.round(minutesUsed(calendar, ticket.runs, now)),
  };
}

function slaState(ticket: Ticket, now: Date): SlaReading['state'] {
  if (ticket.status === 'cancelled') return 'cancelled';
  if (ticket.solvedIn) return ticket.solvedIn.met ? 'met' : 'missed';
  if (ticket.dueAt === null) return 'paused';
  return isOverdue(ticket, now) ? 'overdue' : 'running';
}
