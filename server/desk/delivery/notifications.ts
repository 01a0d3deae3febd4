import type { ClientSession } from 'mongoose';
import type { DeliveryState, NotificationRecord } from '../../protocol/delivery.ts';
import type { PersonRef } from '../../protocol/people.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import type { Desk } from '../desk.ts';
import { jointly } from '../joint-changes.ts';
import { getPeople } from '../people.ts';
import { visibleEntries } from '../policy.ts';
import { toRef } from '../records.ts';
import { keyOf } from '../tickets/record.ts';
import { readTicket } from '../tickets/store.ts';
import { awaitsMail, readMailing } from './mailing.ts';
import { oldestFirst } from './models.ts';
import { stateOf } from './queue.ts';

export interface QueuedNotice {
  id: string;
  personId: string;
  /** In the recipient's language. */
  text: string;
  ticket?: string;
  from?: PersonRef;
  resumes?: string;
}

/** Oldest first, with one record for each channel. One is `sent` only once it has been delivered there. */
export async function getNotifications(desk: Desk, actor: Actor, key: string): Promise<NotificationRecord[]> {
  const { outbox, deliveries } = desk.models;
  const ticket = await readTicket(desk, actor, key);
  const notices = await outbox
    .find({ ticket: ticket._id, ...visibleEntries(actor.person) })
    .sort(oldestFirst)
    .lean();
  // Read after the notices, so that a mail that is being queued is seen in one place or the other.
  const [mailing, mails] = await Promise.all([
    readMailing(desk),
    deliveries.find({ _id: { $in: notices.map(({ _id }) => _id) } }, { state: 1, sentAt: 1 }).lean(),
  ]);
  const mailsById = new Map(mails.map((mail) => [mail._id, mail]));

  return notices.flatMap((notice) => {
    const record = (channel: NotificationRecord['channel'], state: DeliveryState, sentAt: Date | null) => ({
      at: (sentAt ?? notice.at).toISOString(),
      recipient: toRef(notice.recipient),
      channel,
      state,
      summary: notice.summary[actor.person.language],
    });
    const inApp = record('app', notice.state, notice.deliveredAt);
    const mail = mailsById.get(notice._id);
    if (mail) return [inApp, record('email', stateOf(mail), mail.sentAt)];
    return awaitsMail(notice, mailing) ? [inApp, record('email', 'queued', null)] : [inApp];
  });
}

/** Oldest first, without those to the people in `except`. */
export async function queuedNotices(desk: Desk, limit: number, except: string[] = []): Promise<QueuedNotice[]> {
  const queued = { state: 'queued', 'recipient.id': { $nin: except } } as const;
  const rows = await desk.models.outbox.find(queued).sort(oldestFirst).limit(limit).lean();
  if (rows.length === 0) return [];
  const people = await getPeople(
    desk,
    rows.map(({ recipient }) => recipient.id),
  );
  const languages = new Map(people.map(({ id, language }) => [id, language]));
  return rows.map(({ _id, recipient, text, ticket, from, resumes }) => ({
    id: _id,
    personId: recipient.id,
    text: text[languages.get(recipient.id) ?? 'en'],
    ...(ticket !== null && { ticket: keyOf(ticket) }),
    ...(from && { from }),
    ...(resumes && { resumes }),
  }));
}

/** Stale if another server delivered it first. */
export const markDelivered = (desk: Desk, id: string): Change<void> => ({
  result: undefined,
  apply: jointly(desk, id, markAllDelivered),
});

async function markAllDelivered(desk: Desk, ids: string[], session: ClientSession): Promise<void> {
  const delivered = { state: 'sent', deliveredAt: desk.clock() };
  const { matchedCount } = await desk.models.outbox.updateMany({ _id: { $in: ids }, state: 'queued' }, delivered, {
    session,
  });
  if (matchedCount < ids.length) throw new StaleChange('The notice has been delivered already.');
}
