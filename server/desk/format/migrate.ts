import { setTimeout as sleep } from 'node:timers/promises';

import type { Db } from 'mongodb';

import { withRenewedLease } from '../../platform/database/renewed-lease.ts';
import { SetupError } from '../../platform/errors.ts';
import { migrations } from './migrations.ts';
import { formatAfter, formatRecords, readFormat } from './stored-format.ts';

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
    if (await withRenewedLease(db, { collection: 'leases', name: 'migration' }, takeNextStep)) continue;
    if (!hasWaited) report('Waiting for another server to upgrade the data…');
    hasWaited = true;
    await sleep(200);
  }
}
