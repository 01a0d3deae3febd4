import cron from 'node-cron';
import type { Catalog } from '../catalog/catalog.ts';
import type { Desk } from '../desk/desk.ts';
import type { Understanding } from '../dialog/understanding.ts';
import type { LiveOutside } from '../executor/outside.ts';
import { isDuplicateKey } from '../platform/database/duplicate-key.ts';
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
  /** Must be safe to run twice at once: a lease spares the work, but can run out under a slow run. */
  run(stopping?: AbortSignal): Promise<unknown>;
}

const leaseMilliseconds = 60_000;

/** Runs each job on whichever server holds its lease. Gives the function that stops them. */
export function schedule({ desk, log }: JobContext, jobs: Job[]): () => Promise<void> {
  const running = new Map<string, Promise<void>>();
  const stopping = new AbortController();
  const start = (job: Job) => {
    if (running.has(job.name)) return;
    const run = withLease(desk, job, stopping.signal).catch((err) => log.error({ err, job: job.name }, 'A job failed'));
    running.set(
      job.name,
      run.finally(() => running.delete(job.name)),
    );
  };
  const options = { timezone: desk.timeZone, suppressMissedWarning: true };
  const timers = jobs.map((job) => cron.schedule(job.schedule, () => start(job), options));
  jobs.filter(({ atStart }) => atStart).forEach(start);
  return async () => {
    stopping.abort();
    for (const timer of timers) await timer.destroy();
    await Promise.all(running.values());
  };
}

export async function withLease(desk: Desk, { name, run }: Job, stopping?: AbortSignal): Promise<void> {
  const leases = desk.connection.collection<{ _id: string; until: Date }>('leases');
  const now = new Date();
  const until = new Date(now.getTime() + leaseMilliseconds);
  try {
    // While another server holds it, the filter misses and the upsert collides.
    await leases.updateOne({ _id: name, until: { $lte: now } }, { $set: { until } }, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return;
    throw error;
  }
  try {
    const running = run(stopping);
    desk.meter?.job(name, running);
    await running;
  } finally {
    await leases.deleteOne({ _id: name, until });
  }
}
