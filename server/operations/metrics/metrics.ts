import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';

import { oldestFirst } from '../../desk/delivery/models.ts';
import { mailLine } from '../../desk/delivery/records.ts';
import type { Desk } from '../../desk/desk.ts';
import { release } from '../release.ts';
import { createMeter } from './meter.ts';

/** What only the running server knows. */
export interface Levels {
  sockets(): number;
  turnsInProgress(): number;
  readCache(): { hits: number; misses: number };
}

/** Starts metering the desk. All but turns and jobs is read when Prometheus asks, and costs nothing in between. */
export function openMetrics(desk: Desk, levels: Levels) {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `deskhand_${name}`, help, labelNames, registers });

  desk.meter = createMeter(registry);
  collectDefaultMetrics({ register: registry });
  gauge('release_info', 'The release that is running.', 'release').set({ release }, 1);
  const sockets = gauge('sockets', 'Open tabs on this server.');
  const turns = gauge('turns_in_progress', 'Turns that this server has taken and not yet answered.');
  const encoder = gauge('encoder_queue_length', 'Texts that are waiting for the encoder on this server.');
  const databaseUp = gauge('database_up', 'Whether the queues could be read from the database.');
  const length = gauge('queue_length', 'Messages waiting to be delivered, in the whole desk.', 'queue');
  const age = gauge('queue_oldest_seconds', 'How long the oldest of them has waited.', 'queue');
  const cacheReads = new Counter({
    name: 'deskhand_read_cache_total',
    help: 'Reads by skill steps that have a cache, by whether it had the answer.',
    labelNames: ['result'],
    registers,
  });

  async function scrape() {
    const queues = await readQueues(desk).catch(() => undefined);
    databaseUp.set(queues ? 1 : 0);
    for (const metric of [length, age, cacheReads]) metric.reset();
    for (const { queue, count, seconds } of queues ?? []) {
      length.set({ queue }, count);
      age.set({ queue }, seconds);
    }
    sockets.set(levels.sockets());
    turns.set(levels.turnsInProgress());
    encoder.set(desk.encoder?.waiting?.() ?? 0);
    const { hits, misses } = levels.readCache();
    cacheReads.inc({ result: 'hit' }, hits);
    cacheReads.inc({ result: 'miss' }, misses);
    return registry.metrics();
  }
  return { contentType: registry.contentType, scrape };
}

export type Metrics = ReturnType<typeof openMetrics>;

function readQueues({ models, clock }: Desk) {
  const queues = [
    { queue: 'outbox', rows: models.outbox.collection, filter: { state: 'queued' } },
    { queue: 'mail', rows: models.deliveries.collection, filter: { state: 'queued', line: mailLine } },
    { queue: 'webhooks', rows: models.deliveries.collection, filter: { state: 'queued', line: { $ne: mailLine } } },
  ];
  // A scrape matters most while the database is away, so it must not wait for it.
  const briefly = () => ({ signal: AbortSignal.timeout(2_000) });
  return Promise.all(
    queues.map(async ({ queue, rows, filter }) => {
      const [count, oldest] = await Promise.all([
        rows.countDocuments(filter, briefly()),
        rows.findOne(filter, { sort: oldestFirst, projection: { at: 1 }, ...briefly() }),
      ]);
      return { queue, count, seconds: oldest ? (clock().getTime() - oldest.at.getTime()) / 1000 : 0 };
    }),
  );
}
