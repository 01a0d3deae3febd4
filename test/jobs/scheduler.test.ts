import { afterAll, expect, it, vi } from 'vitest';
import { claimTick, withLease } from '../../server/jobs/scheduler.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk } = await openTestDesk();
afterAll(() => desk.connection.close());

const start = (name: string, run: () => Promise<unknown>) => withLease(desk, { name, schedule: '', run });

it('skips a job while it is running elsewhere, and runs it afterwards', async () => {
  const run = vi.fn(async () => {});
  await start('busy', () => start('busy', run));
  expect(run).not.toHaveBeenCalled();
  await start('busy', run);
  expect(run).toHaveBeenCalledOnce();
});

it('runs a job again after it failed, or after its server died', async () => {
  const run = vi.fn(async () => {});
  await expect(start('failed', () => Promise.reject(new Error('No database')))).rejects.toThrow('No database');
  await start('failed', run);
  await desk.connection
    .collection<{ _id: string; until: Date }>('leases')
    .insertOne({ _id: 'left', until: new Date(0) });
  await start('left', run);
  expect(run).toHaveBeenCalledTimes(2);
});

it('gives a tick to one server, and a later tick to the next that asks', async () => {
  const claim = (seconds: number) => claimTick(desk, 'mail', new Date(seconds * 1000));
  expect((await Promise.all([claim(10), claim(10), claim(10)])).filter(Boolean)).toHaveLength(1);
  expect([await claim(10), await claim(8), await claim(12)]).toEqual([false, false, true]);
  // A clock that was a day ahead holds nobody up.
  expect([await claim(86_400), await claim(14)]).toEqual([true, true]);
});

it('renews the lease of a job for as long as it runs', async () => {
  const until = async () => (await desk.connection.collection('leases').findOne({ _id: 'long' }))?.until.getTime();
  await start('long', async () => {
    const first = await until();
    await expect.poll(until, { timeout: 40_000 }).toBeGreaterThan(first);
  });
});
