import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

import { BSON, Double, Long } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';

import { dataFormat, readFormat, restoreMarker } from '../../server/desk/format/stored-format.ts';
import { encodePart, exactly } from '../../server/operations/backup/archive.ts';
import { backUp } from '../../server/operations/backup/back-up.ts';
import { copyDatabase } from '../../server/operations/backup/copy.ts';
import { restore, verifyBackup } from '../../server/operations/backup/restore.ts';
import { withDatabase } from '../../server/operations/desk-database.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { readSettings } from '../../server/platform/settings.ts';
import released from '../releases/0.1.0.json' with { type: 'json' };
import { scratchFolders } from '../support/chat.ts';
import { scratchConnection } from '../support/database.ts';
import { clientOf, startTestServer, testEnv } from '../support/server.ts';

const folderWith = scratchFolders();
const newPath = () => join(folderWith({ other: '' }), 'desk.backup');
const opening = { kind: 'deskhand backup', layout: 1, format: dataFormat, release: '9.0.0' };
const archiveOf = (parts) => gzipSync(Buffer.concat(parts.map(encodePart)));

async function databaseWith(collections = {}) {
  const connection = await scratchConnection();
  onTestFinished(() => connection.close());
  for (const [name, records] of Object.entries(collections)) await connection.db.collection(name).insertMany(records);
  return connection.db;
}
const smallDesk = (more = {}) => databaseWith({ settings: [{ _id: 'desk', format: dataFormat }], ...more });

/** Every record with its BSON types, and every index. */
async function contentsOf(db) {
  const contents = {};
  for (const { name } of await db.listCollections().toArray()) {
    const records = await db.collection(name).find({}, exactly).sort({ _id: 1 }).toArray();
    const indexes = (await db.collection(name).indexes()).sort((a, b) => a.name.localeCompare(b.name));
    contents[name] = { indexes, records: records.map((record) => BSON.EJSON.stringify(record, { relaxed: false })) };
  }
  // The commands make these, and leave nothing in them.
  for (const name of ['leases', 'restore_lease']) if (contents[name]?.records.length === 0) delete contents[name];
  return contents;
}

test('a desk in use goes to an embedded database and back, with all that was acknowledged and no half change', async () => {
  const env = testEnv();
  await withDatabase(readSettings(env), false, (db) => restore(db, packagePath('test/releases/0.1.0.backup')));
  const server = await startTestServer({ env, demo: false });
  onTestFinished(server.close);
  const token = released.tokens.employee;
  const { person } = (await clientOf(server.url, { token }).get('/api/session')).body;
  const ada = clientOf(server.url, { token, person });
  const bytes = randomBytes(1_500_000);
  const { file } = (await ada.post('/api/files').attach('file', bytes, '日志.bin').expect(200)).body;
  const { key } = await server.raise(ada);

  const path = newPath();
  let isCopying = true;
  const writers = [1, 2].map(async () => {
    while (isCopying) await server.raise(ada);
  });
  await backUp(server.desk.connection.db, path).finally(() => {
    isCopying = false;
  });
  await Promise.all(writers);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  await expect(restore(server.desk.connection.db, path, { replace: true })).rejects.toThrow('Deskhand is running');

  // Each use starts the embedded database afresh, as a command does on a desk that is stopped.
  const embedded = readSettings({ DATA_DIR: folderWith({ other: '' }) });
  await withDatabase(embedded, false, (db) => restore(db, path));
  const back = newPath();
  const contents = await withDatabase(embedded, false, (db) => backUp(db, back).then(() => contentsOf(db)));
  const external = await databaseWith();
  await restore(external, back);
  expect(await contentsOf(external)).toEqual(contents);
  const tickets = await external.collection('tickets').distinct('_id');
  expect(await external.collection('ticket_events').distinct('ticket')).toEqual(tickets);

  const MONGODB_URI = server.env.MONGODB_URI.replace(/test-[^?]+/, external.databaseName);
  const restored = await startTestServer({ env: { MONGODB_URI }, demo: false });
  onTestFinished(restored.close);
  const get = (address) => restored.stranger().get(address).auth(ada.token, { type: 'bearer' }).expect(200);
  expect((await get(`/api/tickets/${key}`)).text).toContain('Printer jams');
  expect(bytes.equals((await get(`/api/files/${file.id}`).responseType('blob')).body)).toBe(true);
});

test('whatever changes after it was copied is in the backup as it stood at the end, and nothing later', async () => {
  const many = Array.from({ length: 120 }, (_, _id) => ({ _id, place: _id }));
  const db = await smallDesk({ seats: many, odd: [{ _id: { a: 1 }, whole: new Double(2), long: Long.fromInt(3) }] });
  await db
    .collection('seats')
    .createIndex({ place: 1 }, { unique: true, partialFilterExpression: { place: { $gt: 0 } } });
  await db.createCollection('empty');

  const parts = [{ heading: opening, records: [] }];
  let atTheEnd: unknown;
  for await (const part of copyDatabase(db)) {
    parts.push(part);
    const seats = db.collection('seats');
    if (part.heading.kind === 'records' && part.heading.collection === 'seats') {
      // As if the scan had met these again.
      parts.push(part);
      await seats.updateMany({}, { $inc: { place: 1_000 } });
      await seats.deleteOne({ _id: 7 });
      await db.collection('born meanwhile').insertOne({ _id: 1, whole: new Double(2) });
      atTheEnd = await contentsOf(db);
    }
    if (part.heading.kind === 'corrections') await seats.updateMany({}, { $set: { isLate: true } });
  }

  const target = await databaseWith();
  await restore(target, join(folderWith({ file: archiveOf(parts) }), 'file'));
  expect(await contentsOf(target)).toEqual(atTheEnd);
});

test('data is replaced only when told, and never by a file that is not whole', async () => {
  const source = await smallDesk({ notes: [{ text: randomBytes(3_000).toString('hex') }] });
  const path = newPath();
  await backUp(source, path);
  const whole = readFileSync(path);
  const target = await smallDesk({ precious: [{ _id: 1 }] });
  const before = await contentsOf(target);

  await expect(restore(target, path)).rejects.toThrow('--replace');
  const bad = [
    whole.subarray(0, -1),
    whole.map((byte, at) => (at === 2_000 ? byte ^ 1 : byte)),
    gzipSync(gunzipSync(whole).subarray(0, -10)),
    gzipSync('some other archive'),
    Buffer.from('text'),
    Buffer.alloc(0),
  ].map((bytes) => [bytes, 'cannot be read as a whole backup']);
  const newer = [{ format: dataFormat + 1 }, { layout: 2 }].map((change) => [
    archiveOf([{ heading: { ...opening, ...change }, records: [] }]),
    'Upgrade Deskhand',
  ]);
  for (const [bytes, message] of [...bad, ...newer]) {
    writeFileSync(path, bytes);
    await expect(verifyBackup(path)).rejects.toThrow(message);
    await expect(restore(target, path, { replace: true })).rejects.toThrow(message);
    expect(await contentsOf(target)).toEqual(before);
  }

  writeFileSync(path, whole);
  const racing = await Promise.allSettled([1, 2].map(() => restore(target, path, { replace: true })));
  expect(racing.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining('Another restore')]);
  expect(await contentsOf(target)).toEqual(await contentsOf(source));
});

test('a desk whose restore was cut short stays shut until it is done again', async () => {
  const path = newPath();
  await backUp(await smallDesk(), path);
  const target = await smallDesk({ [restoreMarker]: [{}], 'restoring.settings': [{ _id: 'stale' }] });
  await expect(readFormat(target)).rejects.toThrow('has not finished');
  await restore(target, path);
  expect(await target.collection('settings').distinct('_id')).toEqual(['desk']);
  expect(await readFormat(target)).toBe(dataFormat);
});

test('a backup that fails leaves no file', async () => {
  const path = newPath();
  await expect(backUp(await databaseWith(), path)).rejects.toThrow('holds no desk');
  await expect(backUp(await smallDesk(), path, AbortSignal.timeout(1))).rejects.toThrow('aborted');
  expect(readdirSync(join(path, '..'))).toEqual(['other']);
});
