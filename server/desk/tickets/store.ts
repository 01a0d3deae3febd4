// The database's side of a ticket command: what is read before deciding, and what is written after.
import { type ClientSession, Types } from 'mongoose';
import { batched, shared } from '../../platform/batched.ts';
import type { TicketSummary } from '../../protocol/tickets.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import { announce } from '../delivery/announce.ts';
import type { Desk } from '../desk.ts';
import { jointly } from '../joint-changes.ts';
import { listStaff } from '../people.ts';
import { maySee, noSuchTicket, visibleTickets } from '../policy.ts';
import { clip } from '../text.ts';
import { newsForDuplicates, passOn } from './duplicates.ts';
import type { Outcome, Scene } from './outcome.ts';
import { toSummary } from './present.ts';
import { asFormerKey, keyOf, numberOf, type Ticket, type TicketRecord, withoutTerms } from './record.ts';

export interface TicketResult {
  ticket: TicketSummary;
  /** The id of the approval that the command now waits for. */
  approval: string | null;
}

const currentStaff = shared((desk: Desk) => listStaff(desk));

export async function sceneOf(desk: Desk, actor: Actor): Promise<Scene> {
  return { actor, staff: await currentStaff(desk), now: desk.clock(), sla: desk.sla };
}

/** By its key, or else by a key that it had before it was imported. */
async function findVisible(desk: Desk, { person }: Actor, key: string, fields = {}): Promise<TicketRecord> {
  const find = (filter: object) => desk.models.tickets.findOne({ ...filter, ...visibleTickets(person) }, fields).lean();
  const number = numberOf(key);
  const ticket = (number !== null && (await find({ _id: number }))) || (await find({ formerKeys: asFormerKey(key) }));
  if (!ticket) throw noSuchTicket(number === null ? clip(key, 40) : keyOf(number));
  return ticket;
}

const ticketNumbered = batched(async (desk: Desk, numbers: readonly number[]) => {
  const found = await desk.models.tickets.find({ _id: { $in: [...numbers] } }, withoutTerms).lean();
  const byNumber = new Map<number, Ticket>(found.map((ticket) => [ticket._id, ticket]));
  return numbers.map((number) => byNumber.get(number));
});

export async function readTicket(desk: Desk, actor: Actor, key: string): Promise<Ticket> {
  const number = numberOf(key);
  const ticket = number === null ? undefined : await ticketNumbered(desk, number);
  return ticket && maySee(actor.person, ticket) ? ticket : findVisible(desk, actor, key, withoutTerms);
}

export const readTicketToChange = (desk: Desk, actor: Actor, key: string) => findVisible(desk, actor, key);

/** Matches the ticket while it is as it was read. Timing it again after a change of settings adds no version. */
export const asRead = ({ _id, version, slaRevision }: Ticket) => ({ _id, version, slaRevision });

export function ticketChange(desk: Desk, { actor, now }: Scene, outcome: Outcome): Change<TicketResult> {
  return {
    result: { ticket: toSummary(outcome.ticket, actor.person, now), approval: outcome.asked[0]?._id ?? null },
    apply: isNew(outcome) ? jointly(desk, outcome, saveNewTickets) : (session) => saveOutcome(desk, outcome, session),
  };
}

const isNew = ({ before }: Outcome) => before.version === 0;

/** Approvals change only together with their ticket, so its version guards them too. */
export async function saveOutcome(desk: Desk, outcome: Outcome, session: ClientSession): Promise<void> {
  if (isNew(outcome)) return saveNewTickets(desk, [outcome], session);
  const { before, ticket } = outcome;
  const update = { $set: changedFields(before, ticket) };
  const { matchedCount } = await desk.models.tickets.updateOne(asRead(before), update, { session });
  if (matchedCount === 0) throw new StaleChange(`${keyOf(ticket._id)} has changed.`);
  await saveWhatFollows(desk, [outcome], session);
  await tellDuplicates(desk, outcome, session);
}

async function saveNewTickets(desk: Desk, outcomes: Outcome[], session: ClientSession): Promise<void> {
  const tickets = outcomes.map(({ ticket }) => ticket);
  await desk.models.tickets.insertMany(tickets, { session, lean: true });
  await saveWhatFollows(desk, outcomes, session);
}

async function saveWhatFollows(desk: Desk, outcomes: Outcome[], session: ClientSession): Promise<void> {
  const { models } = desk;
  for (const { ticket, events, settled } of outcomes) {
    const fileIds = events.flatMap(({ files = [] }) => files.map(({ id }) => new Types.ObjectId(id)));
    const attach = { $push: { 'metadata.tickets': ticket._id } };
    if (fileIds.length > 0) await models.files.updateMany({ _id: { $in: fileIds } }, attach, { session });
    for (const { _id, ...verdict } of settled)
      await models.approvals.updateOne({ _id }, { $set: verdict }, { session });
  }

  const options = { session, lean: true };
  const asked = outcomes.flatMap((outcome) => outcome.asked);
  const notices = outcomes.flatMap((outcome) => outcome.notices);
  const events = outcomes.flatMap((outcome) => outcome.events);
  const audit = outcomes.flatMap((outcome) => outcome.audit);
  if (asked.length > 0) await models.approvals.insertMany(asked, options);
  if (notices.length > 0) await models.outbox.insertMany(notices, options);
  await models.events.insertMany(events, options);
  await models.audit.insertMany(audit, options);
  await announce(desk, outcomes, session);
}

async function tellDuplicates(desk: Desk, outcome: Outcome, session: ClientSession): Promise<void> {
  const news = newsForDuplicates(outcome);
  if (!news) return;
  const duplicates = await desk.models.tickets.find({ mergedInto: outcome.ticket._id }).session(session).lean();
  for (const duplicate of duplicates) await saveOutcome(desk, passOn(outcome, duplicate, news), session);
}

function changedFields(before: TicketRecord, after: TicketRecord): Partial<TicketRecord> {
  const old = new Map(Object.entries(before));
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => value !== old.get(name)));
}
