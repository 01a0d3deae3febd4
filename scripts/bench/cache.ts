// The cache's hit rate is a matter of how often people repeat themselves and how often anyone writes, so both are stated.
import { randomUUID } from 'node:crypto';
import { seedDemo } from '../../server/demo/seed.ts';
import { run } from '../../server/desk/commit.ts';
import { openDesk } from '../../server/desk/desk.ts';
import { listStaff } from '../../server/desk/people.ts';
import { createTicket } from '../../server/desk/tickets/create.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import type { Understanding } from '../../server/dialog/understanding.ts';
import { openOutside } from '../../server/executor/outside.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { openScratchDatabase } from '../../server/platform/database.ts';
import { createLogger } from '../../server/platform/log.ts';
import { quantile, table, timed } from './measure.ts';

const questions = ['how many tickets came in last week?', 'how many tickets came in last month?'];
const turns = 200;

export async function benchCache(understanding: Understanding): Promise<void> {
  const database = await openScratchDatabase();
  try {
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: 'UTC' });
    await seedDemo(desk);
    const log = createLogger('error');
    const people = (await listStaff(desk)).slice(0, 3);
    const asks = people.flatMap((person) => questions.map((text) => ({ person, text })));
    const workload = `${people.length} handlers repeat ${questions.length} reports, on the sample company`;
    const row = table(workload, 'Hit rate', 'A turn that hits, p50 ms', 'One that misses');

    for (const turnsToWrite of [Number.POSITIVE_INFINITY, 50, 10]) {
      const outside = openOutside({ desk, settings: { port: 0, skillSecrets: {} }, log });
      const assistant = await createAssistant({ desk, understanding, log, outside });
      const [hits, misses]: [number[], number[]] = [[], []];
      const sequence = Array.from({ length: turns }, () => asks)
        .flat()
        .slice(0, turns);
      for (const [index, { person, text }] of sequence.entries()) {
        if ((index + 1) % turnsToWrite === 0) {
          const ticket = { kind: 'incident', title: `Printer ${index} jams`, description: '' } as const;
          await run(desk, { person, origin: { channel: 'http' } }, createTicket, ticket);
        }
        const before = outside.cache.stats().hits;
        const time = await timed(() => assistant.send(person, { id: randomUUID(), text }));
        (outside.cache.stats().hits > before ? hits : misses).push(time);
      }
      const writes = Number.isFinite(turnsToWrite) ? `A write every ${turnsToWrite} turns` : 'No writes';
      const rate = `${Math.round((outside.cache.stats().hitRate ?? 0) * 100)}%`;
      row(writes, rate, quantile(hits, 0.5), quantile(misses, 0.5));
      await Promise.all([assistant.close(), outside.close()]);
    }
  } finally {
    await database.close();
  }
}
