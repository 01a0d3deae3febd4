import type { PersonRef } from '../protocol/people.ts';
import type { NotificationRecord } from '../protocol/tickets.ts';
import { type Actor, type Change, StaleChange } from './change.ts';
import type { Desk } from './desk.ts';
import { toPerson } from './people.ts';
import { visibleEntries } from './policy.ts';
import { toRef } from './records.ts';
import { keyOf } from './tickets/record.ts';
import { readTicket } from './tickets/store.ts';

export interface QueuedNotice {
  id: string;
  personId: string;
  /** In the recipient's language. */
  text: string;
  ticket?: string;
  from?: PersonRef;
}

const oldestFirst = { at: 1, _id: 1 } as const;

/** Oldest first. One is `sent` only once it has been delivered. */
export async function getNotifications(desk: Desk, actor: Actor, key: string): Promise<NotificationRecord[]> {
  const ticket = await readTicket(desk, actor, key);
  const rows = await desk.models.outbox
    .find({ ticket: ticket._id, ...visibleEntries(actor.person) })
    .sort(oldestFirst)
    .lean();
  return rows.map(({ at, deliveredAt, recipient, channel, state, summary }) => ({
    at: (deliveredAt ?? at).toISOString(),
    recipient: toRef(recipient),
    channel,
    state,
    summary: summary[actor.person.language],
  }));
}

/** Oldest first. */
export async function queuedNotices(desk: Desk, limit: number): Promise<QueuedNotice[]> {
  const rows = await desk.models.outbox.find({ state: 'queued' }).sort(oldestFirst).limit(limit).lean();
  if (rows.length === 0) return [];
  const people = await desk.models.people.find({ _id: { $in: rows.map(({ recipient }) => recipient.id) } }).lean();
  const languages = new Map(people.map(toPerson).map(({ id, language }) => [id, language]));
  return rows.map(({ _id, recipient, text, ticket, from }) => ({
    id: _id,
    personId: recipient.id,
    text: text[languages.get(recipient.id) ?? 'en'],
    ...(ticket !== null && { ticket: keyOf(ticket) }),
    ...(from && { from }),
  }));
}

/** Stale if another server delivered it first. */
export function markDelivered(desk: Desk, id: string): Change<void> {
  return {
    result: undefined,
    async apply(session) {
      const delivered = { state: 'sent', deliveredAt: desk.clock() };
      const { matchedCount } = await desk.models.outbox.updateOne({ _id: id, state: 'queued' }, delivered, { session });
      if (matchedCount === 0) throw new StaleChange('The notice has been delivered already.');
    },
  };
}
