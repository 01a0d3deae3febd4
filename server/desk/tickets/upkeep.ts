// What the desk does to tickets unasked. Every write is conditional, so two runs at once do each thing once.
import type { QueryFilter } from 'mongoose';
import { slaClocks } from '../../protocol/tickets.ts';
import { StaleChange } from '../change.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { deskActor } from '../desk-actor.ts';
import { listStaff } from '../people.ts';
import { timingOf } from '../sla/ticket-clock.ts';
import { dayMilliseconds, dueAlerts } from './alerts.ts';
import { indexLedBy } from './indexes.ts';
import { outcomeOf } from './outcome.ts';
import { openStatuses, type TicketRecord, withoutTerms } from './record.ts';
import { asRead, sceneOf, ticketChange } from './store.ts';

const open = { status: { $in: openStatuses } };

const byStatus = (desk: Desk, filter: QueryFilter<TicketRecord>) =>
  desk.models.tickets.find(filter).hint(indexLedBy('status')).lean();

/** Warns of near deadlines, chases pending approvals, and takes tickets from people who no longer handle any. */
export async function watchOpenTickets(desk: Desk): Promise<void> {
  const near = slaClocks.map((clock) => ({ [`nearAt.${clock}`]: { $lte: desk.clock() }, warned: { $ne: clock } }));
  const stranded = { 'assignee.id': { $exists: true, $nin: (await listStaff(desk)).map(({ id }) => id) } };
  return attendTo(desk, 'watchTicket', { ...open, $or: [...near, { 'pending.0': { $exists: true } }, stranded] });
}

export function closeSolvedTickets(desk: Desk): Promise<void> {
  const cutoff = new Date(+desk.clock() - desk.sla.daysToClose * dayMilliseconds);
  return attendTo(desk, 'closeTicket', { status: 'solved', solvedAt: { $lte: cutoff } });
}

async function attendTo(desk: Desk, action: string, filter: QueryFilter<TicketRecord>): Promise<void> {
  const start = await sceneOf(desk, deskActor);
  await byStatus(desk, filter)
    .cursor({ batchSize: 100 })
    .eachAsync(
      async (ticket) => {
        const scene = { ...start, now: desk.clock() };
        const happenings = dueAlerts(scene, ticket);
        if (happenings.length === 0) return;
        const outcome = outcomeOf(scene, ticket, { action, values: {} }, happenings);
        await commit(desk, [ticketChange(desk, scene, outcome)]).catch((error) => {
          // Someone else was first. The next run looks again.
          if (!(error instanceof StaleChange)) throw error;
        });
      },
      { continueOnError: true },
    );
}

/** Gives the open tickets that were timed by earlier settings the deadlines that follow from the present ones. */
export async function retimeOpenTickets(desk: Desk): Promise<void> {
  const { sla, models } = desk;
  const stale = await byStatus(desk, { ...open, slaRevision: { $lt: sla.revision } }).select(withoutTerms);
  for (const ticket of stale) await models.tickets.updateOne(asRead(ticket), timingOf(ticket, sla, desk.clock()));
  // Pages hear of a write to the settings, and fetch the new deadlines.
  if (stale.length > 0) await models.settings.updateOne({ _id: 'desk' }, { $inc: { retimings: 1 } });
}
