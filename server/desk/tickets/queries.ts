import type { HistoryEntry, SlaReading, TicketAction, TicketDetail, TicketSummary } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { authorize, visibleEntries, visibleTickets } from '../policy.ts';
import { readSla } from '../sla/ticket-clock.ts';
import { toDetail, toSummary } from './present.ts';
import { readTicket } from './store.ts';

export async function getTicket(desk: Desk, actor: Actor, key: string): Promise<TicketSummary> {
  return toSummary(await readTicket(desk, actor, key), actor.person, desk.clock());
}

export async function getTicketDetail(desk: Desk, actor: Actor, key: string): Promise<TicketDetail> {
  const ticket = await readTicket(desk, actor, key);
  const events = await desk.models.events
    .find({ ticket: ticket._id, version: { $lte: ticket.version }, ...visibleEntries(actor.person) })
    .sort({ version: 1 })
    .lean();
  const survivor =
    ticket.mergedInto &&
    (await desk.models.tickets.exists({ _id: ticket.mergedInto, ...visibleTickets(actor.person) }));
  return { ...toDetail(ticket, events, actor.person, desk.sla, desk.clock()), mayOpenSurvivor: Boolean(survivor) };
}

/** Oldest first. */
export async function getHistory(desk: Desk, actor: Actor, key: string): Promise<HistoryEntry[]> {
  return (await getTicketDetail(desk, actor, key)).history;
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
