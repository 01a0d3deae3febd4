import { setTimeout as sleep } from 'node:timers/promises';

import { expect, onTestFinished, test } from 'vitest';

import { openDesk } from '../../../server/desk/desk.ts';
import { migrate } from '../../../server/desk/format/migrate.ts';
import { dataFormat, readFormat } from '../../../server/desk/format/stored-format.ts';
import { scratchConnection } from '../../support/database.ts';

async function storedIn(format) {
  const connection = await scratchConnection();
  onTestFinished(() => connection.close());
  const { db } = connection;
  if (format) await db.collection('settings').insertOne({ _id: 'desk', format });
  return { connection, db, ran: [] };
}

const noting = (ran, about) => ({ about, run: () => sleep(20).then(() => ran.push(about)) });
const quietly = () => {};

test('servers that start together run each step once, in order, and all wait for the end', async () => {
  const { db, ran } = await storedIn(2);
  const steps = ['to 2', 'to 3', 'to 4'].map((about) => noting(ran, about));
  const start = () => migrate(db, steps, quietly).then(() => [...ran]);
  expect(await Promise.all([start(), start(), start()])).toEqual(Array(3).fill(['to 3', 'to 4']));
  expect(await readFormat(db, 4)).toBe(4);
});

test('a step that fails is taken up again, and those before it are not', async () => {
  const { db, ran } = await storedIn(1);
  const failing = { about: 'to 3', run: () => Promise.reject(new Error('disk full')) };
  await expect(migrate(db, [noting(ran, 'to 2'), failing], quietly)).rejects.toThrow(/format 3 stopped.*disk full/);
  await migrate(db, [noting(ran, 'to 2'), noting(ran, 'to 3')], quietly);
  expect(ran).toEqual(['to 2', 'to 3']);
});

test('the lease of a server that died is waited out', async () => {
  const { db, ran } = await storedIn(1);
  const leases = db.collection('leases');
  await leases.insertOne({ _id: 'migration', holder: 'dead', until: new Date(Date.now() + 3_600_000) });
  const said = [];
  const migrating = migrate(db, [noting(ran, 'to 2')], (line) => said.push(line));
  await expect.poll(() => said, { timeout: 20_000 }).toEqual([expect.stringContaining('Waiting')]);
  expect(ran).toEqual([]);
  await leases.updateOne({ _id: 'migration' }, { $set: { until: new Date(0) } });
  await migrating;
  expect(ran).toEqual(['to 2']);
});

test('a new desk needs no step', async () => {
  const { db, ran } = await storedIn();
  await migrate(db, [noting(ran, 'to 2')], quietly);
  expect(ran).toEqual([]);
});

test('newer data is refused before any collection or index is made', async () => {
  const { connection, db } = await storedIn(dataFormat + 1);
  await expect(openDesk({ connection, clock: () => new Date(), timeZone: 'UTC' })).rejects.toThrow('Upgrade Deskhand');
  expect(connection.modelNames()).toEqual([]);
  expect((await db.listCollections().toArray()).map(({ name }) => name)).toEqual(['settings']);
});
