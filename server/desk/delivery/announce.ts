// What webhooks hear of a ticket.
import type { ClientSession } from 'mongoose';
import type { WebhookTopic } from '../../protocol/delivery.ts';
import type { Desk } from '../desk.ts';
import { newId, toRef } from '../records.ts';
import { clip } from '../text.ts';
import { type EventRecord, keyOf, type Ticket } from '../tickets/record.ts';
import { describeEvent } from '../tickets/sentences.ts';
import { deliveryRow } from './queue.ts';
import type { Announcement, WebhookRecord } from './records.ts';

/** Any other event is one of the `changes`. */
const topics: Partial<Record<EventRecord['type'], WebhookTopic>> = {
  created: 'raised',
  approval_requested: 'approvals',
  approved: 'approvals',
  rejected: 'approvals',
  commented: 'comments',
  messaged: 'comments',
  attached: 'comments',
  solved: 'solved',
};

const topicOf = ({ type }: EventRecord) => topics[type] ?? 'changes';

/** Queues a message for each webhook that wants one of these events, in the transaction that saves them. */
export async function announce(
  { models }: Desk,
  outcomes: { ticket: Ticket; events: EventRecord[] }[],
  session: ClientSession,
): Promise<void> {
  const news = outcomes.flatMap(({ ticket, events }) =>
    events.filter(({ internal }) => !internal).map((event) => ({ ticket, event })),
  );
  if (news.length === 0) return;
  const webhooks = await models.webhooks.find().session(session).lean();
  const rows = webhooks.flatMap((webhook) =>
    news
      .filter(({ event }) => webhook.topics.includes(topicOf(event)))
      .map(({ ticket, event }) => {
        const message = announcementOf(ticket, event, webhook);
        const address = { line: webhook._id, to: webhook.name, subject: message.data.headline };
        return deliveryRow({ _id: newId(), at: event.at, ...address, ticket: ticket._id, message }, event.at);
      }),
  );
  if (rows.length > 0) await models.deliveries.insertMany(rows, { session, lean: true });
}

function announcementOf(ticket: Ticket, event: EventRecord, { language }: WebhookRecord): Announcement {
  const { title, status, priority, team, requester, assignee } = ticket;
  const key = keyOf(ticket._id);
  return {
    type: `ticket.${topicOf(event)}`,
    timestamp: event.at.toISOString(),
    data: {
      headline: headlineOf(ticket),
      summary: describeEvent(event)[language],
      text: event.text ?? null,
      url: `/tickets/${key}`,
      ticket: {
        key,
        title,
        status,
        priority,
        team,
        requester: toRef(requester),
        assignee: assignee && toRef(assignee),
      },
    },
  };
}

export const headlineOf = ({ _id, title }: Pick<Ticket, '_id' | 'title'>) =>
  `[${keyOf(_id)}] ${clip(title.replace(/\s+/g, ' '), 100)}`;
