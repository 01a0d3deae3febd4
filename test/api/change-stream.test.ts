import { expect, onTestFinished, test, vi } from 'vitest';

import { followChanges } from '../../server/api/live/change-stream.ts';
import { createLogger } from '../../server/platform/log.ts';
import { scratchConnection } from '../support/database.ts';
import { patiently } from '../support/server.ts';

async function follow(onRow = (_id: number) => {}) {
  const connection = await scratchConnection();
  const db = connection.getClient().db(connection.name);
  await db.collection('rows').insertOne({ _id: 0 });
  const seen: number[] = [];
  const onGap = vi.fn();
  async function onChange({ documentKey }) {
    onRow(documentKey._id);
    seen.push(documentKey._id);
  }
  const changes = await followChanges(db, { pipeline: [], onChange, onGap }, createLogger('silent'));
  onTestFinished(() => changes.close().then(() => connection.close()));
  return { db, seen, onGap, insert: (_id: number) => db.collection('rows').insertOne({ _id }) };
}

test('a stream that the database ends is resumed with nothing missed or repeated', async () => {
  const { db, seen, onGap, insert } = await follow();
  await insert(1);
  await expect.poll(() => seen, patiently).toEqual([1]);

  const ours = [
    { $currentOp: { idleCursors: true } },
    { $match: { ns: `${db.databaseName}.$cmd.aggregate`, cursor: { $exists: true } } },
  ];
  const findCursor = () => db.client.db('admin').aggregate(ours).next();
  const { cursor } = await vi.waitUntil(findCursor, patiently);
  const { cursorsKilled } = await db.command({ killCursors: '$cmd.aggregate', cursors: [cursor.cursorId] });
  expect(cursorsKilled).toHaveLength(1);
  await insert(2);
  await insert(3);
  await expect.poll(() => seen, patiently).toEqual([1, 2, 3]);
  expect(onGap).not.toHaveBeenCalled();
});

test('a change that cannot be passed on is a gap, and later ones still arrive', async () => {
  const { seen, onGap, insert } = await follow((id) => {
    if (id === 1) throw new Error('No.');
  });
  await insert(1);
  await insert(2);
  await expect.poll(() => seen, patiently).toEqual([2]);
  expect(onGap).toHaveBeenCalledOnce();
});
