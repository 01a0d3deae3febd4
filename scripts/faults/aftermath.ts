// What the run left in the database and in the mail server's inbox.
import { type Db, MongoClient } from 'mongodb';

import type { NoticeRecord } from '../../server/desk/delivery/records.ts';
import { collections } from '../../server/desk/models.ts';
import { type EventRecord, keyOf, type Ticket, withoutTerms } from '../../server/desk/tickets/record.ts';
import { type TurnRecord, turnsCollection } from '../../server/dialog/turn-log.ts';
import { until } from './child.ts';
import type { Cluster } from './cluster.ts';

/** Waits for the outbox and the mail to drain. What never does is left for the checks to name. */
export async function readAftermath({ database, mail }: Cluster, people: string[], since: Date) {
  const client = await MongoClient.connect(database.uri);
  try {
    const db = client.db('desk-demo');
    const tickets = await readTickets(db, people);
    const numbers = tickets.map(({ _id }) => _id);
    const outbox = db.collection<NoticeRecord>(collections.outbox);
    const notices = await outbox.find({ ticket: { $in: numbers }, at: { $gte: since } }).toArray();

    const mailed = () => mail.inbox.map(({ messageId = '' }) => messageId.slice(1, messageId.indexOf('@')));
    async function isDrained() {
      const received = new Set(mailed());
      return notices.every(({ _id }) => received.has(_id)) && !(await outbox.findOne({ state: 'queued' }));
    }
    await until('the outbox to drain', isDrained, 60 + notices.length / 2).catch(() => {});

    return {
      tickets,
      turns: await db
        .collection<TurnRecord>(turnsCollection)
        .find({ at: { $gte: since } }, { sort: { seq: 1 }, allowDiskUse: true })
        .project<Pick<TurnRecord, 'person' | 'events'>>({ person: 1, events: 1 })
        .toArray(),
      notices: notices.map(({ _id, recipient, ticket, text }) => ({
        id: _id,
        person: recipient.id,
        key: keyOf(ticket ?? 0),
        text,
      })),
      mailed: mailed(),
    };
  } finally {
    await client.close();
  }
}

export type Aftermath = Awaited<ReturnType<typeof readAftermath>>;

async function readTickets(db: Db, people: string[]) {
  const tickets = await db
    .collection(collections.tickets)
    .aggregate<Ticket & { events: EventRecord[] }>([
      { $match: { 'requester.id': { $in: people } } },
      { $project: withoutTerms },
      { $lookup: { from: collections.events, localField: '_id', foreignField: 'ticket', as: 'events' } },
    ])
    .toArray();
  return tickets.map((ticket) => ({ ...ticket, key: keyOf(ticket._id) }));
}
