// Reads a whole collection, whatever it holds, and rewrites the records that have something of one person's.
import { isDeepStrictEqual } from 'node:util';
import type { ClientSession, mongo } from 'mongoose';
import { commit } from '../../../desk/commit.ts';
import type { Desk } from '../../../desk/desk.ts';
import { collections } from '../../../desk/models.ts';
import { termsFromScratch } from '../../../desk/tickets/search-terms.ts';
import { ticketsNamedIn } from '../belongings.ts';
import { type Renaming, renamed } from './naming.ts';
import { rules } from './rules.ts';
import { mentions, type Subject } from './subject.ts';

const readAtOnce = 200;
const writtenAtOnce = 20;

/** What staff wrote for everyone to use is theirs to edit. Only the record of who saved it changes. */
const authored = new Set<string>([
  collections.articles,
  collections.services,
  collections.settings,
  collections.teams,
  collections.rollouts,
  'skill_versions',
  'saved_replies',
  'webhooks',
]);

export async function sweep(desk: Desk, name: string, subject: Subject, stopping?: AbortSignal): Promise<void> {
  const { connection } = desk;
  const collection = connection.getClient().db(connection.name).collection(name, { ignoreUndefined: true });

  /** Reads them again inside the transaction, so that nobody's change since is lost. */
  async function rewrite(ids: mongo.ObjectId[], session: ClientSession) {
    const touched = new Set<number>();
    for (const record of await collection.find({ _id: { $in: ids } }, { session }).toArray()) {
      const changes = changesTo(name, record, subject);
      if (changes === 'delete') await collection.deleteOne({ _id: record._id }, { session });
      else if (changes) await collection.updateOne({ _id: record._id }, { $set: changes }, { session });
      if (name === collections.tickets || name === collections.events) touched.add(record.ticket ?? record._id);
    }
    for (const number of touched) await reindex(desk, number, session);
  }

  let due: mongo.ObjectId[] = [];
  async function flush() {
    if (due.length > 0) await commit(desk, [], (session) => rewrite(due, session));
    due = [];
  }
  for await (const record of collection.find({}, { batchSize: readAtOnce })) {
    stopping?.throwIfAborted();
    if (changesTo(name, record, subject)) due.push(record._id);
    if (due.length === writtenAtOnce) await flush();
  }
  await flush();
}

function changesTo(collection: string, record: mongo.Document, subject: Subject): mongo.Document | 'delete' | false {
  const json = JSON.stringify(record);
  const { id, standIn, naming, involved } = subject;
  const tickets = [record._id, record.ticket, ...ticketsNamedIn(json)];
  const isNear = tickets.some((number) => involved.has(number));
  if (!isNear && !mentions(subject, json)) return false;

  const ruled = rules[collection]?.(record, subject);
  if (ruled === 'delete') return ruled;
  // A short or shared name is taken for theirs only in a record that they had a part in.
  const isTheirName = naming?.isDistinctive || isNear || json.includes(id) || naming?.hasAddress(json);
  const inTexts = authored.has(collection) ? 'nothing' : isTheirName ? 'name and address' : 'address';
  const renaming: Renaming = { id, standIn, naming, inTexts };
  const changed = Object.entries({ ...record, ...ruled })
    .map(([field, value]) => [field, renamed(value, renaming, field)] as const)
    .filter(([field, value]) => !isDeepStrictEqual(asStored(value), asStored(record[field])));
  return changed.length > 0 && Object.fromEntries(changed);
}

/** Without the undefined fields, which are never stored. */
const asStored = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));

async function reindex({ models }: Desk, number: number, session: ClientSession) {
  const ticket = await models.tickets.findById(number).session(session).lean();
  if (!ticket) return;
  const events = await models.events.find({ ticket: number }).sort({ version: 1 }).session(session).lean();
  const fileIds = events.flatMap(({ files = [] }) => files.map(({ id }) => id));
  await models.tickets.updateOne({ _id: number }, { ...termsFromScratch(ticket, events), fileIds }, { session });
}
