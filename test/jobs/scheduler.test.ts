import { afterAll, expect, it, vi } from 'vitest';
import { withLease } from '../../server/jobs/scheduler.ts';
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
