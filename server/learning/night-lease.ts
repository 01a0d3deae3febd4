// One night at a time, across servers. The lease is renewed while the night lasts, and lapses soon after a crash.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DateTime } from 'luxon';
import type { ClientSession } from 'mongoose';
import type { Desk } from '../desk/desk.ts';
import { learningStore } from './store.ts';

/** In the desk's time zone. */
const nightlyHour = 3;
const milliseconds = { lease: 40_000, renewal: 10_000, poll: 250 };
const night = { _id: 'night' } as const;

/** Renews the lease, and throws if another run has it. Inside a transaction, it fences off what that writes. */
export type Hold = (session?: ClientSession) => Promise<void>;

/** Whether the hour has come round since the last night that finished. A new desk waits for its first. */
export async function isNightDue(desk: Desk): Promise<boolean> {
  const now = DateTime.fromJSDate(desk.clock(), { zone: desk.timeZone });
  const hour = (now.hour < nightlyHour ? now.minus({ days: 1 }) : now).set({ hour: nightlyHour }).startOf('hour');
  return (await lastNight(desk)) < hour.toJSDate();
}

async function lastNight(desk: Desk): Promise<Date> {
  const first = { $setOnInsert: { doneAt: desk.clock() } };
  const record = await learningStore(desk).nights.findOneAndUpdate(night, first, { upsert: true });
  return record?.doneAt ?? first.$setOnInsert.doneAt;
}

/** Waits for any night in progress. The work counts as done only if it ends well. */
export async function holdingNight<Result>(desk: Desk, signal: AbortSignal, work: (hold: Hold) => Promise<Result>) {
  const { nights } = learningStore(desk);
  const own = { ...night, holder: randomUUID() };
  // The database's clock, which all servers share.
  const lease = [{ $set: { holder: own.holder, until: { $add: ['$$NOW', milliseconds.lease] } } }];
  const free = { ...night, $expr: { $lte: ['$until', '$$NOW'] } };

  await lastNight(desk);
  while ((await nights.updateOne(free, lease)).matchedCount === 0)
    await sleep(milliseconds.poll, undefined, { signal });

  const hold: Hold = async (session) => {
    const { matchedCount } = await nights.updateOne(own, lease, { session });
    if (matchedCount === 0) throw new Error('Another server has taken over the night.');
  };
  // A renewal that fails is found out by the next write.
  const renewing = setInterval(() => hold().catch(() => undefined), milliseconds.renewal);
  try {
    const doneAt = desk.clock();
    const result = await work(hold);
    await nights.updateOne(own, { $set: { doneAt } });
    return result;
  } finally {
    clearInterval(renewing);
    await nights.updateOne(own, { $unset: { holder: true, until: true } });
  }
}
