// What operators see of mail and webhooks, and what they can do about it.
import { Refusal } from '../../platform/errors.ts';
import type { Mailer } from '../../platform/mail.ts';
import type { DeliveryStatus, Trial, Undelivered } from '../../protocol/delivery.ts';
import { audited } from '../audit.ts';
import type { Actor, Change } from '../change.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { requireOperator } from '../policy.ts';
import { newId } from '../records.ts';
import { keyOf } from '../tickets/record.ts';
import { mailTo } from './letter.ts';
import { readMailing } from './mailing.ts';
import { oldestFirst } from './models.ts';
import { freshStart, stateOf } from './queue.ts';
import { type DeliveryRecord, mailLine } from './records.ts';
import { toWebhook } from './webhooks.ts';
import { deliveryWords } from './words.ts';

const mostRows = 50;

/** Not yet sent, and not being sent this moment. */
const atRest = { state: { $in: ['queued' as const, 'failed' as const] }, claimed: false };

export async function getDeliveryStatus(desk: Desk, { person }: Actor, mailer: Mailer | null): Promise<DeliveryStatus> {
  requireOperator(person);
  const { deliveries } = desk.models;
  const [mailing, webhooks, queued, failed, oldestQueued, newestFailed] = await Promise.all([
    readMailing(desk),
    desk.models.webhooks.find().sort({ _id: 1 }).lean(),
    deliveries.countDocuments({ state: 'queued' }),
    deliveries.countDocuments({ state: 'failed' }),
    deliveries.find({ state: 'queued' }, { message: 0 }).sort(oldestFirst).limit(mostRows).lean(),
    deliveries.find({ state: 'failed' }, { message: 0 }).sort({ at: -1, _id: -1 }).limit(mostRows).lean(),
  ]);
  return {
    mail: mailer && { server: mailer.server, from: mailer.from },
    weeklyReport: !mailing.optedOutIds?.includes(person.id),
    webhooks: webhooks.map(toWebhook),
    queued,
    failed,
    undelivered: [...oldestQueued, ...newestFailed].map(toUndelivered),
  };
}

function toUndelivered(delivery: Omit<DeliveryRecord, 'message'>): Undelivered {
  const { _id, at, line, to, subject, ticket, attempts, setback } = delivery;
  const channel = line === mailLine ? 'email' : 'webhook';
  const key = ticket === null ? null : keyOf(ticket);
  return {
    id: _id,
    at: at.toISOString(),
    channel,
    to,
    subject,
    ticket: key,
    state: stateOf(delivery),
    attempts,
    setback,
  };
}

/** Tries one message again at once, or all. */
export async function retryDeliveries(desk: Desk, actor: Actor, values: { id?: string }): Promise<Change<object>> {
  requireOperator(actor.person);
  return audited(desk, actor, { action: 'retryDeliveries', values }, {}, async (session) => {
    await desk.models.deliveries.updateMany(
      { ...atRest, ...(values.id && { _id: values.id }) },
      freshStart(desk.clock()),
      { session },
    );
  });
}

/** Gives up one message, or all that have failed, and takes them off the page. A ticket's history says "failed". */
export async function dismissDeliveries(desk: Desk, actor: Actor, values: { id?: string }): Promise<Change<object>> {
  requireOperator(actor.person);
  return audited(desk, actor, { action: 'dismissDeliveries', values }, {}, async (session) => {
    await desk.models.deliveries.updateMany(
      values.id ? { ...atRest, _id: values.id } : { state: 'failed' },
      { state: 'dismissed', message: null },
      { session },
    );
  });
}

export async function sendTestMail(desk: Desk, actor: Actor, mailer: Mailer | null, publicUrl: string): Promise<Trial> {
  const { person } = actor;
  requireOperator(person);
  if (!mailer) {
    throw new Refusal('conflict', {
      en: 'Mail is off. Set SMTP_URL and start Deskhand again.',
      zh: '邮件未启用。请设置 SMTP_URL 后重新启动 Deskhand。',
    });
  }
  const words = deliveryWords[person.language];
  const letter = {
    subject: words.test,
    body: words.testBody,
    table: [],
    link: { label: words.openDesk, url: publicUrl },
  };
  await commit(desk, [audited(desk, actor, { action: 'sendTestMail', values: {} }, undefined)]);
  const setback = await mailer.send(newId(), mailTo(person, letter));
  if (!setback)
    await desk.models.mailing.updateOne({ _id: 'mailing' }, { testedWith: mailer.server }, { upsert: true });
  return { setback };
}
