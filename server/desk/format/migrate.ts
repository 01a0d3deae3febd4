import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import type { Db } from 'mongodb';

import { isDuplicateKey } from '../../platform/database/duplicate-key.ts';
import { SetupError } from '../../platform/errors.ts';
import { migrations } from './migrations.ts';
import { formatAfter, formatRecords, readFormat } from './stored-format.ts';

const leaseMilliseconds = 30_000;

/** Brings the data up to date. One server does it while the others wait, and one of those takes over if it dies. */
export async function migrate(db: Db, steps = migrations, report: (line: string) => void = console.error) {
  const newest = formatAfter(steps);
  const currentFormat = async () => (await readFormat(db, newest)) ?? newest;

  async function takeNextStep() {
    const format = await currentFormat();
    const step = steps[format - 1];
    if (!step) return;
    report(`Upgrading the data to format ${format + 1}: ${step.about}`);
    await step.run(db).catch((cause) => {
      throw new SetupError(`The upgrade to format ${format + 1} stopped, and goes on at the next start. (${cause})`);
    });
    await formatRecords(db).updateOne({ _id: 'desk', format }, { $set: { format: format + 1 } });
  }

  let hasWaited = false;
  while ((await currentFormat()) < newest) {
    if (await withRenewedLease(db, takeNextStep)) continue;
    if (!hasWaited) report('Waiting for another server to upgrade the data…');
    hasWaited = true;
    await sleep(200);
  }
}

/** False while another server holds it. Times are the database's, so the servers' clocks need not agree. */
async function withRenewedLease(db: Db, work: () => Promise<void>): Promise<boolean> {
  const leases = db.collection<{ _id: string; holder?: string; until?: Date }>('leases');
  const mine = { _id: 'migration', holder: randomUUID() };
  const extend = [{ $set: { holder: mine.holder, until: { $add: ['$$NOW', leaseMilliseconds] } } }];

  await leases.deleteOne({ _id: mine._id, $expr: { $lte: ['$until', '$$NOW'] } });
  try {
    await leases.updateOne(mine, extend, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }

  // A renewal fails only when the database is away, which fails the work too.
  const renewal = setInterval(() => leases.updateOne(mine, extend).catch(() => {}), leaseMilliseconds / 6);
  try {
    await work();
    return true;
  } finally {
    clearInterval(renewal);
    await leases.deleteOne(mine);
  }
}
