// Turns rows of the outbox into mail.

import { Formatter } from '../../language/format.ts';
import type { Mail } from '../../platform/mail.ts';
import type { Person } from '../../protocol/people.ts';
import { realAddress } from '../../protocol/people.ts';
import type { Desk } from '../desk.ts';
import { getPeople } from '../people.ts';
import { isStaff } from '../policy.ts';
import { clip } from '../text.ts';
import { keyOf, type Ticket, withoutTerms } from '../tickets/record.ts';
import { headlineOf } from './announce.ts';
import { mailTo } from './letter.ts';
import { oldestFirst } from './models.ts';
import { deliveryRow } from './queue.ts';
import { type MailingRecord, mailLine, type NoticeRecord } from './records.ts';
import { deliveryWords } from './words.ts';

const batchSize = 200;

export const readMailing = async (desk: Desk): Promise<MailingRecord> =>
  (await desk.models.mailing.findById('mailing').lean()) ?? { _id: 'mailing' };

/** Records that mail has been on from this time, unless it was on already; or, given null, that it is off. */
export async function noteMailSince(desk: Desk, since: Date | null): Promise<void> {
  const update = since ? { $min: { since } } : { $unset: { since: '' } };
  await desk.models.mailing.updateOne({ _id: 'mailing' }, update, { upsert: true });
}

/** News from before mail was turned on is never mailed. */
export const awaitsMail = ({ mail, at }: NoticeRecord, { since }: MailingRecord) => mail && !!since && at >= since;

export async function queueMail(desk: Desk, publicUrl: string): Promise<void> {
  const { outbox, tickets, deliveries } = desk.models;
  const notices = await outbox.find({ mail: true }).sort(oldestFirst).limit(batchSize).lean();
  if (notices.length === 0) return;

  const mailing = await readMailing(desk);
  const wanted = notices.filter((notice) => awaitsMail(notice, mailing));
  const [people, topics] = await Promise.all([
    getPeople(desk, [...new Set(wanted.map(({ recipient }) => recipient.id))]),
    tickets.find({ _id: { $in: wanted.flatMap(({ ticket }) => ticket ?? []) } }, withoutTerms).lean(),
  ]);
  const rows = wanted.flatMap((notice) => {
    const reader = people.find(({ id }) => id === notice.recipient.id);
    if (!reader || reader.removed || !realAddress(reader)) return [];
    if (notice.internal && !isStaff(reader)) return [];
    const topic = topics.find(({ _id }) => _id === notice.ticket);
    const message = mailOf(notice, reader, topic, publicUrl);
    const { _id, at, ticket } = notice;
    const address = { line: mailLine, to: reader.email, subject: message.subject };
    return deliveryRow({ _id, at, ...address, ticket, message }, desk.clock());
  });

  // No transaction, which would lose again and again to those that take the same rows to chat. Both can be repeated.
  const inserts = rows.map(({ _id, ...row }) => ({
    updateOne: { filter: { _id }, update: { $setOnInsert: row }, upsert: true },
  }));
  if (inserts.length > 0) await deliveries.bulkWrite(inserts);
  await outbox.updateMany({ _id: { $in: notices.map(({ _id }) => _id) } }, { mail: false });
}

function mailOf(notice: NoticeRecord, reader: Person, ticket: Ticket | undefined, publicUrl: string): Mail {
  const { language, timeZone } = reader;
  const words = deliveryWords[language];
  const format = new Formatter(language, timeZone, notice.at);
  const time = (at: Date) => `${format.time(at.toISOString())} (${timeZone})`;
  const [text, summary] = [notice.text[language], notice.summary[language]];
  const when = [words.when, time(notice.at)];

  if (!ticket) {
    const subject = clip(summary.replace(/\s+/g, ' '), 100);
    return mailTo(reader, { subject, body: text, table: [when], link: { label: words.openDesk, url: publicUrl } });
  }
  const key = keyOf(ticket._id);
  const table = [
    when,
    [words.status, format.status(ticket.status)],
    [words.priority, format.priority(ticket.priority)],
    ...(ticket.dueAt ? [[words.due, time(ticket.dueAt)]] : []),
  ];
  // In chat, a ticket's news opens with its key and title, which a mail has in its subject.
  const body = text.startsWith(key) ? text.slice(Math.max(0, text.indexOf(summary))) : text;
  const link = { label: words.openTicket, url: `${publicUrl}/tickets/${key}` };
  return { ...mailTo(reader, { subject: headlineOf(ticket), body, table, link }), thread: key };
}
