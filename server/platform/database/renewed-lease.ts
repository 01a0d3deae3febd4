import { randomUUID } from 'node:crypto';

import type { Db } from 'mongodb';

import { isDuplicateKey } from './duplicate-key.ts';

interface Lease {
  collection: string;
  name: string;
  /** How long it outlives a holder that has died. */
  seconds?: number;
}

/** For work of any length. False while another process holds it. Times are the database's, so clocks need not agree. */
export async function withRenewedLease(
  db: Db,
  { collection, name, seconds = 30 }: Lease,
  work: () => Promise<void>,
): Promise<boolean> {
  const leaseMilliseconds = seconds * 1000;
  const leases = db.collection<{ _id: string; holder?: string; until?: Date }>(collection);
  const mine = { _id: name, holder: randomUUID() };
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
