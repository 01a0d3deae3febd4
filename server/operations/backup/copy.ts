// MongoDB keeps a snapshot for 300 seconds, which a large desk or a slow disk outlasts. So the bulk is copied without
// one, and only the records that changed meanwhile are read again, from a snapshot of the moment that the copy ended.
import { BSON, type Db, type Document, MongoServerError, type Timestamp } from 'mongodb';

import { SetupError } from '../../platform/errors.ts';
import { exactly, type Part } from './archive.ts';
import { belongsToDesk, deskCollections } from './collections.ts';

const bytesInPart = 1024 * 1024;
const idsInPart = 50;
const marks = 'leases';

/** Every collection and index. Applied in order, the parts give the database as it was at one moment. */
export async function* copyDatabase(db: Db): AsyncGenerator<Part> {
  const start = await markTime(db);
  for (const { name: collection, options = {} } of await deskCollections(db)) {
    yield { heading: { kind: 'collection', collection, options }, records: [] };
    yield* recordsOf(db, collection);
  }

  const end = await markTime(db);
  for await (const [collection, ids] of changedBetween(db, start, end)) {
    const find = { find: collection, filter: { _id: { $in: ids } } };
    const readConcern = { level: 'snapshot', atClusterTime: end };
    const found = await db.runCursorCommand({ ...find, readConcern }, exactly).toArray();
    const records = [{ ids }, ...found].map((record) => BSON.serialize(record));
    yield { heading: { kind: 'corrections', collection }, records };
  }

  for (const { name: collection } of await deskCollections(db)) {
    yield { heading: { kind: 'indexes', collection, indexes: await db.collection(collection).indexes() }, records: [] };
  }
  yield { heading: { kind: 'end', takenAt: new Date(end.t * 1000) }, records: [] };
}

async function* recordsOf(db: Db, collection: string): AsyncGenerator<Part> {
  const heading = { kind: 'records', collection } as const;
  let records: Uint8Array[] = [];
  let bytes = 0;
  const options = { raw: true, readConcern: 'majority', batchSize: 1_000 } as const;
  for await (const record of db.collection(collection).find<Uint8Array>({}, options)) {
    records.push(record);
    bytes += record.length;
    if (bytes < bytesInPart) continue;
    yield { heading, records };
    [records, bytes] = [[], 0];
  }
  if (records.length > 0) yield { heading, records };
}

/** Writes a record and deletes it, which gives a moment that a change stream is sure to reach, even on an idle desk. */
async function markTime(db: Db): Promise<Timestamp> {
  const { insertedId } = await db.collection(marks).insertOne({});
  const deletes = [{ q: { _id: insertedId }, limit: 1 }];
  const reply = await db.command({ delete: marks, deletes, writeConcern: { w: 'majority', wtimeout: 10_000 } });
  if (reply.n !== 1 || reply.writeConcernError) throw new Error('The database is not taking writes.');
  // A mongod that has just restarted gives only the first of these, and a shard router only the second.
  return reply.opTime?.ts ?? reply.operationTime;
}

const historyLost = 286;

/** Batches of ids, each with its collection. The last change of all is the deletion of the mark. */
async function* changedBetween(db: Db, start: Timestamp, end: Timestamp): AsyncGenerator<[string, Document[]]> {
  const pipeline = [{ $project: { operationType: 1, ns: 1, documentKey: 1, clusterTime: 1 } }];
  const batches = new Map<string, Document[]>();
  try {
    for await (const change of db.watch(pipeline, { startAtOperationTime: start })) {
      if (!('documentKey' in change)) {
        throw new SetupError('A collection was dropped or renamed during the backup. Take it again.');
      }
      const collection = change.ns.coll;
      const ids = [...(batches.get(collection) ?? []), change.documentKey._id];
      if (belongsToDesk(collection)) batches.set(collection, ids);
      if (ids.length === idsInPart && batches.delete(collection)) yield [collection, ids];
      if (change.clusterTime?.greaterThanOrEqual(end)) break;
    }
  } catch (error) {
    if (!(error instanceof MongoServerError && error.code === historyLost)) throw error;
    throw new SetupError('More was written during the backup than the oplog holds. Take it at a quieter time.');
  }
  yield* batches;
}
