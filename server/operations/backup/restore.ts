import { setTimeout as sleep } from 'node:timers/promises';

import { type Collection, type Db, MongoBulkWriteError } from 'mongodb';

import { restoreMarker } from '../../desk/format/stored-format.ts';
import { duplicateKeyCode } from '../../platform/database/duplicate-key.ts';
import { withRenewedLease } from '../../platform/database/renewed-lease.ts';
import { SetupError } from '../../platform/errors.ts';
import { decodeRecord, type Part, readArchive } from './archive.ts';
import { allCollections, deskCollections, restoreLease, stagingPrefix } from './collections.ts';

export interface RestoreOptions {
  replace?: boolean;
  whileRunning?: boolean;
  signal?: AbortSignal;
}

/** Reads the whole file, and says what it is. */
export async function verifyBackup(path: string) {
  const found = { release: '', takenAt: new Date(0), collections: 0 };
  for await (const { heading } of readArchive(path)) {
    if (heading.kind === 'deskhand backup') found.release = heading.release;
    if (heading.kind === 'indexes') found.collections += 1;
    if (heading.kind === 'end') found.takenAt = heading.takenAt;
  }
  return found;
}

/** The desk's own data is untouched until the whole backup has been read, checked, stored and indexed beside it. */
export async function restore(db: Db, path: string, { replace, whileRunning, signal }: RestoreOptions = {}) {
  async function checkStopped() {
    if (whileRunning || !(await isRunning(db))) return;
    throw new SetupError('Deskhand is running on this database. Stop every server first, or add --while-running.');
  }
  await checkStopped();
  if (!replace && (await hasData(db))) {
    throw new SetupError('This desk already has data. Add --replace to delete it all and put the backup in its place.');
  }

  const wasAlone = await withRenewedLease(db, restoreLease, async () => {
    await dropStaged(db);
    try {
      for await (const part of readArchive(path)) {
        signal?.throwIfAborted();
        await stage(db, part);
      }
      await checkStopped();
      await putInPlace(db);
    } finally {
      await dropStaged(db);
    }
  });
  if (!wasAlone) throw new SetupError('Another restore is under way. If it was killed, try again in 30 seconds.');
}

async function stage(db: Db, { heading, records }: Part) {
  if (!('collection' in heading)) return;
  const staged = db.collection(stagingPrefix + heading.collection);
  switch (heading.kind) {
    case 'collection':
      return db.createCollection(staged.collectionName, heading.options);
    case 'records':
      return insert(staged, records);
    case 'corrections':
      await staged.deleteMany({ _id: { $in: records.slice(0, 1).flatMap((record) => decodeRecord(record).ids) } });
      return insert(staged, records.slice(1));
    case 'indexes':
      // As a command, since the driver's helper leaves out the options that it does not know.
      return db.command({ createIndexes: staged.collectionName, indexes: heading.indexes });
  }
}

async function insert(collection: Collection, records: Uint8Array[]) {
  if (records.length === 0) return;
  await collection.insertMany(records.map(decodeRecord), { ordered: false }).catch((error) => {
    // A record that was deleted and made again during the copy may be there twice. A correction follows for it.
    const refused = error instanceof MongoBulkWriteError ? [error.writeErrors].flat() : [];
    const repeats = refused.filter(({ code }) => code === duplicateKeyCode).length;
    if (repeats === 0 || error.result.insertedCount + repeats !== records.length) throw error;
  });
}

/** No server opens the desk while the marker is there, so a crash in here cannot leave half a desk in use. */
async function putInPlace(db: Db) {
  await db.collection(restoreMarker).insertOne({ at: new Date() });
  for (const { name } of await deskCollections(db)) if (name !== restoreMarker) await db.dropCollection(name);
  for (const name of await stagedNames(db)) {
    await db.renameCollection(name, name.slice(stagingPrefix.length), { dropTarget: true });
  }
  await db.dropCollection(restoreMarker);
}

const stagedNames = async (db: Db) =>
  (await allCollections(db)).map(({ name }) => name).filter((name) => name.startsWith(stagingPrefix));

async function dropStaged(db: Db) {
  for (const name of await stagedNames(db)) await db.dropCollection(name);
}

/** What an unfinished restore left does not count. */
async function hasData(db: Db) {
  if (await db.collection(restoreMarker).findOne()) return false;
  const samples = await Promise.all((await deskCollections(db)).map(({ name }) => db.collection(name).findOne()));
  return samples.some(Boolean);
}

/** A server is always waiting on its change stream, but for an instant between two requests. */
async function isRunning(db: Db) {
  const following = { ns: `${db.databaseName}.$cmd.aggregate`, op: 'getmore' };
  for (let look = 0; look < 5; look++) {
    const operations = db.client.db('admin').aggregate([{ $currentOp: {} }, { $match: following }]);
    if ((await operations.toArray()).length > 0) return true;
    await sleep(40);
  }
  return false;
}
