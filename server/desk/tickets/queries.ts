import { batched } from '../../platform/batched.ts';
import type { HistoryEntry, SlaReading, TicketAction, TicketDetail, TicketSummary } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { authorize, maySeeEntry, visibleTickets } from '../policy.ts';
import { readSla } from '../sla/ticket-clock.ts';
import { toDetail, toHistoryEntry, toSummary } from './present.ts';
import type { Ticket } from './record.ts';
import { readTicket } from './store.ts';

export async function getTicket(desk: Desk, actor: Actor, key: string): Promise<TicketSummary> {
  return toSummary(await readTicket(desk, actor, key), actor.person, desk.clock());
}

const eventsOf = batched(async (desk: Desk, numbers: readonly number[]) => {
  const events = await desk.models.events
    .find({ ticket: { $in: [...numbers] } })
    .sort({ ticket: 1, version: 1 })
    .lean();
  return numbers.map((number) => events.filter(({ ticket }) => ticket === number));
});

/** Oldest first, and none newer than the ticket as it was read. */
async function visibleEvents(desk: Desk, { person }: Actor, ticket: Ticket) {
  const events = await eventsOf(desk, ticket._id);
  return events.filter((event) => event.version <= ticket.version && maySeeEntry(person, event));
}

export async function getTicketDetail(desk: Desk, actor: Actor, key: string): Promise<TicketDetail> {
  const ticket = await readTicket(desk, actor, key);
  const events = await visibleEvents(desk, actor, ticket);
  const survivor =
    ticket.mergedInto &&
    (await desk.models.tickets.exists({ _id: ticket.mergedInto, ...visibleTickets(actor.person) }));
  return { ...toDetail(ticket, events, actor.person, desk.sla, desk.clock()), mayOpenSurvivor: Boolean(survivor) };
}

/** Oldest first. */
export async function getHistory(desk: Desk, actor: Actor, key: string): Promise<HistoryEntry[]> {
  const events = await visibleEvents(desk, actor, await readTicket(desk, actor, key));
  return events.map((event) => toHistoryEntry(event, actor.person));
}

export async function getSla(desk: Desk, actor: Actor, key: string): Promise<SlaReading> {
  return readSla(await readTicket(desk, actor, key), desk.sla, desk.clock());
}

/** The ticket, if the actor may do this to it now. Otherwise the refusal that the command itself would give. */
export async function requireAction(
  desk: Desk,
  actor: Actor,
  key: string,
  action: TicketAction,
): Promise<TicketSummary> {
  const ticket = await readTicket(desk, actor, key);
  const now = desk.clock();
  authorize(actor.person, ticket, action, now);
  return toSummary(ticket, actor.person, now);
}
