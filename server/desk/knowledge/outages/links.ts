// Who hears of an outage: those who follow it, and the requesters of the tickets that are linked to it.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../../../platform/errors.ts';
import type { OutageSummary, OutageTickets } from '../../../protocol/outages.ts';
import { audited } from '../../audit.ts';
import type { Actor, Change } from '../../change.ts';
import type { Desk } from '../../desk.ts';
import { noSuchTicket, requireStaff } from '../../policy.ts';
import { toParty } from '../../records.ts';
import { isOpen, keyOf, numberOf } from '../../tickets/record.ts';
import type { OutageRecord } from '../models.ts';
import { linkId, readOpenOutage, toSummary } from './record.ts';

const withoutReason = { open: true, follows: false, tickets: { $size: 0 } };

export async function followOutage(
  desk: Desk,
  actor: Actor,
  { id, following = true }: { id: string; following?: boolean },
): Promise<Change<OutageSummary>> {
  const { person } = actor;
  const { outageLinks } = desk.models;
  const outage = await readOpenOutage(desk, id);
  const _id = linkId(id, person.id);
  const hasTicket = await outageLinks.exists({ _id, 'tickets.0': { $exists: true } });
  const result = toSummary(outage, following || hasTicket !== null, person.language, desk.clock());
  const fresh = { outage: id, person: toParty(person), tickets: [], told: outage.updates.length, open: true };

  return audited(desk, actor, { action: 'followOutage', values: { id, following } }, result, async (session) => {
    await outageLinks.updateOne(
      { _id },
      { $set: { follows: following }, $setOnInsert: fresh },
      { upsert: true, session },
    );
    if (!following) await outageLinks.deleteOne({ _id, ...withoutReason }, { session });
  });
}

export async function linkTickets(
  desk: Desk,
  actor: Actor,
  input: OutageTickets & { id: string },
): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  const { id, tickets, linked = true } = input;
  const outage = await readOpenOutage(desk, id);
  const write = linked
    ? await prepareLinks(desk, outage, tickets)
    : (session: ClientSession) => unlink(desk, numbersOf(tickets), id, session);
  return audited(desk, actor, { action: 'linkTickets', values: input }, { id }, write);
}

/** Checks the tickets, and gives the write that links them. A ticket leaves any other outage that it was linked to. */
export async function prepareLinks(desk: Desk, outage: OutageRecord, keys: string[]) {
  const numbers = numbersOf(keys);
  if (numbers.length === 0) return async () => {};
  if (outage.kind === 'maintenance') {
    throw new Refusal('invalid', {
      en: 'Tickets can be linked to an outage, and not to maintenance.',
      zh: '工单只能关联到故障，不能关联到维护。',
    });
  }
  const found = await desk.models.tickets.find({ _id: { $in: numbers } }, { kind: 1, status: 1, requester: 1 }).lean();
  const byNumber = new Map(found.map((ticket) => [ticket._id, ticket]));
  const writes = numbers.map((number) => {
    const ticket = byNumber.get(number);
    if (!ticket) throw noSuchTicket(keyOf(number));
    if (ticket.kind !== 'incident' || !isOpen(ticket)) {
      throw new Refusal('conflict', {
        en: `${keyOf(number)} is not an open incident, so nothing was linked.`,
        zh: `${keyOf(number)} 不是未解决的故障工单，本次没有关联任何工单。`,
      });
    }
    // Its requester may not know of the outage, and so is told the latest news.
    const told = outage.updates.length - 1;
    const fresh = { outage: outage._id, person: toParty(ticket.requester), follows: false, told, open: true };
    const update = { $addToSet: { tickets: number }, $setOnInsert: fresh };
    return { updateOne: { filter: { _id: linkId(outage._id, ticket.requester.id) }, update, upsert: true } };
  });

  return async (session: ClientSession) => {
    await unlink(desk, numbers, { $ne: outage._id }, session);
    await desk.models.outageLinks.bulkWrite(writes, { session });
  };
}

async function unlink(desk: Desk, numbers: number[], outage: string | { $ne: string }, session: ClientSession) {
  const { outageLinks } = desk.models;
  const among = { tickets: { $in: numbers } };
  await outageLinks.updateMany({ open: true, outage, ...among }, { $pull: among }, { session });
  await outageLinks.deleteMany({ outage, ...withoutReason }, { session });
}

function numbersOf(keys: string[]): number[] {
  const numbers = keys.map((key) => {
    const number = numberOf(key);
    if (number === null) throw noSuchTicket(key);
    return number;
  });
  return [...new Set(numbers)];
}
