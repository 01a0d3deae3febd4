import cron from 'node-cron';
import type { Catalog } from '../catalog/catalog.ts';
import type { Desk } from '../desk/desk.ts';
import type { Understanding } from '../dialog/understanding.ts';
import type { LiveOutside } from '../executor/outside.ts';
import { isDuplicateKey } from '../platform/database/duplicate-key.ts';
import { withRenewedLease } from '../platform/database/renewed-lease.ts';
import type { Logger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';

export interface JobContext {
  desk: Desk;
  understanding: Understanding;
  outside: LiveOutside;
  catalog: Catalog;
  settings: Settings;
  publicUrl: string;
  log: Logger;
}

/** Work that nobody asked for. It finds what is due from stored data, so a missed run is made up by the next. */
export interface Job {
  name: string;
  /** Cron, with an optional field for seconds, in the desk's time zone. */
  schedule: string;
  /** Also runs as the server starts, without holding it up. */
  atStart?: true;
  /** Must be safe to run twice at once: its lease runs out if its server loses the database for long. */
  run(stopping?: AbortSignal): Promise<unknown>;
}

const leases = 'leases';
const leaseSeconds = 10;
const clockSkewSeconds = 60;

/** Runs each tick of a job on one server, and never beside the last. Gives the function that stops them. */
export function schedule({ desk, log }: JobContext, jobs: Job[]): () => Promise<void> {
  const running = new Map<string, Promise<void>>();
  const stopping = new AbortController();
  async function attempt(job: Job, tick?: Date) {
    if (!tick || (await claimTick(desk, job.name, tick))) await withLease(desk, job, stopping.signal);
  }
  const start = (job: Job, tick?: Date) => {
    if (running.has(job.name)) return;
    const run = attempt(job, tick).catch((err) => log.error({ err, job: job.name }, 'A job failed'));
    running.set(
      job.name,
      run.finally(() => running.delete(job.name)),
    );
  };
  const options = { timezone: desk.timeZone, suppressMissedWarning: true };
  const timers = jobs.map((job) => cron.schedule(job.schedule, ({ date }) => start(job, date), options));
  jobs.filter(({ atStart }) => atStart).forEach((job) => void start(job));
  return async () => {
    stopping.abort();
    for (const timer of timers) await timer.destroy();
    await Promise.all(running.values());
  };
}

export async function withLease(desk: Desk, { name, run }: Job, stopping?: AbortSignal): Promise<void> {
  const db = desk.connection.getClient().db(desk.connection.name);
  await withRenewedLease(db, { collection: leases, name, seconds: leaseSeconds }, async () => {
    const running = run(stopping);
    desk.meter?.job(name, running);
    await running;
  });
}

/** True for the first server to ask. A lease alone would let a second run the tick when the first had finished. */
export async function claimTick(desk: Desk, name: string, tick: Date): Promise<boolean> {
  const ticks = desk.connection.collection<{ _id: string; tick: Date }>(leases);
  // A tick further ahead came of a wrong clock, and must not hold the job up until that day.
  const isTaken = { $gte: tick, $lte: new Date(tick.getTime() + clockSkewSeconds * 1000) };
  try {
    // Once it is taken, the filter misses and the upsert collides.
    await ticks.updateOne({ _id: `tick of ${name}`, tick: { $not: isTaken } }, { $set: { tick } }, { upsert: true });
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}
