// What the desk does to a ticket as time passes, as a pure function.
import { slaClocks } from '../../protocol/tickets.ts';
import { mayDecide } from '../policy.ts';
import { deadline } from '../sla/deadline.ts';
import { siteOf } from '../sla/policy.ts';
import { dueOn } from '../sla/ticket-clock.ts';
import type { Scene } from './outcome.ts';
import { type Happening, isOpen, type Ticket } from './record.ts';

export const dayMilliseconds = 24 * 60 * 60_000;

/** Nothing, if it is asked again once these have happened. */
export const dueAlerts = (scene: Scene, ticket: Ticket): Happening[] => [
  ...release(scene, ticket),
  ...warnings(scene, ticket),
  ...ticket.pending.flatMap((approval) => chase(scene, ticket, approval)),
  ...closing(scene, ticket),
];

/** Left with someone who no longer handles tickets, it would be in nobody's view and would not count as unassigned. */
function release({ staff }: Scene, ticket: Ticket): Happening[] {
  const { assignee } = ticket;
  return assignee && isOpen(ticket) && !staff.some(({ id }) => id === assignee.id)
    ? [{ type: 'released', assignee }]
    : [];
}

function warnings({ now }: Scene, ticket: Ticket): Happening[] {
  return slaClocks.flatMap((clock) => {
    const [nearAt, dueAt] = [ticket.nearAt[clock], dueOn(ticket, clock)];
    const isDue = nearAt && dueAt && nearAt <= now && !ticket.warned.includes(clock);
    return isDue ? { type: 'warned', clock, dueAt } : [];
  });
}

/** A reminder after the response target, the operators after as long again, and then each working day. */
function chase({ now, sla, staff }: Scene, ticket: Ticket, pending: Ticket['pending'][number]): Happening[] {
  const { since, chases, ...approval } = pending;
  const site = siteOf(sla, ticket.site);
  const stuck = !staff.some((person) => mayDecide(person, approval));
  if (stuck && chases === 0) return [{ type: 'chased', approval, step: 'stuck' }];

  const workingDay = site.hours.reduce((sum, { from, to }) => sum + to - from, 0);
  const patience = stuck || chases > 1 ? workingDay : sla.targets[ticket.priority].response;
  const next = deadline(site, [{ from: since, to: null }], patience);
  if (!next || next > now) return [];
  const usual = chases === 0 ? 'reminder' : 'escalation';
  return [{ type: 'chased', approval, step: stuck ? 'stuck' : usual }];
}

function closing({ now, sla }: Scene, { status, solvedAt }: Ticket): Happening[] {
  const isDue = status === 'solved' && solvedAt && +solvedAt + sla.daysToClose * dayMilliseconds <= +now;
  return isDue ? [{ type: 'closed' }] : [];
}
