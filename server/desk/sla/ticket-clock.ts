// A ticket's two clocks. They run together, and the response clock stops for good at the first response.
import type { Calendar } from '../../protocol/settings.ts';
import type { SlaClock, SlaReading } from '../../protocol/tickets.ts';
import { isOpen, type Result, type Ticket } from '../tickets/record.ts';
import { deadline, minutesUsed, type Run, setClock } from './deadline.ts';
import { type SlaPolicy, siteOf } from './policy.ts';

/** A deadline is near once this share of its target has been used. */
const nearing = 0.75;

type Timing = Pick<Ticket, 'runs' | 'targets' | 'dueAt' | 'respondBy' | 'nearAt' | 'slaRevision'>;

/** The stored timing of a ticket that has just come to its present state and priority. */
export function timingOf(ticket: Ticket, sla: SlaPolicy, at: Date): Timing {
  const calendar = siteOf(sla, ticket.site);
  const running = isOpen(ticket) && ticket.waitingOn !== 'requester';
  const runs = setClock(ticket.runs, running, at);
  const { response, resolution } = sla.targets[ticket.priority];
  const usingUp = (minutes: number) => (running ? deadline(calendar, runs, minutes) : null);
  const unanswered = ticket.respondedIn === null;
  return {
    runs,
    targets: { response: unanswered ? response : ticket.targets.response, resolution },
    dueAt: usingUp(resolution),
    respondBy: unanswered ? usingUp(response) : null,
    nearAt: { response: unanswered ? usingUp(response * nearing) : null, resolution: usingUp(resolution * nearing) },
    slaRevision: sla.revision,
  };
}

/** How a clock stands if it is stopped at `at`. */
export function resultOf(calendar: Calendar, runs: Run[], targetMinutes: number, at: Date): Result {
  const due = deadline(calendar, runs, targetMinutes);
  return { minutes: Math.round(minutesUsed(calendar, runs, at)), met: due === null || at <= due };
}

export const dueOn = (ticket: Ticket, clock: SlaClock) => (clock === 'response' ? ticket.respondBy : ticket.dueAt);

export const isOverdue = ({ dueAt }: Pick<Ticket, 'dueAt'>, now: Date) => dueAt !== null && dueAt < now;

export function readSla(ticket: Ticket, sla: SlaPolicy, now: Date, clock: SlaClock = 'resolution'): SlaReading {
  const result = clock === 'response' ? ticket.respondedIn : ticket.solvedIn;
  const dueAt = dueOn(ticket, clock);
  const used = result?.minutes ?? Math.round(minutesUsed(siteOf(sla, ticket.site), ticket.runs, now));
  return {
    state: stateOf(ticket, result, dueAt, now),
    dueAt: dueAt?.toISOString() ?? null,
    targetMinutes: ticket.targets[clock],
    minutesLeft: ticket.targets[clock] - used,
  };
}

function stateOf(ticket: Ticket, result: Result | null, dueAt: Date | null, now: Date): SlaReading['state'] {
  if (result) return result.met ? 'met' : 'missed';
  if (ticket.mergedInto !== null) return 'merged';
  if (!isOpen(ticket)) return 'cancelled';
  if (dueAt === null) return 'paused';
  return isOverdue({ dueAt }, now) ? 'overdue' : 'running';
}
