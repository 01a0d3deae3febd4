// The console on a desk with a long past: real turns and audit rows, copied back in time. CONSOLE_TURNS sets how many.
import { showSkill } from '../../server/catalog/present.ts';
import { seedDemo } from '../../server/demo/seed.ts';
import { actionNames } from '../../server/desk/audit-log/actions.ts';
import { searchAudit } from '../../server/desk/audit-log/search.ts';
import { type Desk, openDesk } from '../../server/desk/desk.ts';
import { deskActor } from '../../server/desk/desk-actor.ts';
import { newTraceId } from '../../server/dialog/trace-id.ts';
import { turnsOf } from '../../server/dialog/turn-log.ts';
import { goLive, loadGroundwork } from '../../server/dialog/understanding.ts';
import { countDays, countOpenDays, daysOf } from '../../server/learning/health/days.ts';
import { listHealth, showHealth } from '../../server/learning/health/present.ts';
import { seedChats } from '../../server/learning/seed-chats.ts';
import { findTraces } from '../../server/learning/traces/find.ts';
import { openTrace } from '../../server/learning/traces/open.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { openScratchDatabase } from '../../server/platform/database.ts';
import { createLogger } from '../../server/platform/log.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { quantile, table, timed } from './measure.ts';

const size = Number(process.env.CONSOLE_TURNS ?? 50_000);
const turnsInDay = 5_000;
const batch = 1_000;

export async function benchConsole(): Promise<void> {
  const database = await openScratchDatabase();
  const log = createLogger('error');
  try {
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: 'UTC' });
    const understanding = await goLive(await loadGroundwork(readSettings({ ENCODER_DIR: 'off' })), { desk, log });
    await seedDemo(desk);
    await seedChats({ desk, understanding, log });
    const oldest = await lengthenPast(desk);
    const { catalog, registry } = understanding;
    const [shelf, actions] = [catalog.shelf(), actionNames(registry.skills)];

    const row = table(`${size.toLocaleString('en')} turns and as many audit rows`, 'ms');
    row('Count every day, as after an upgrade', await timed(() => countDays(desk, registry)));
    const calls = {
      'Count today and yesterday': () => countOpenDays(desk, registry),
      'All skills’ figures': () => listHealth(shelf, deskActor, 28),
      'One skill’s, for a year': () => showHealth(shelf, deskActor, 'list_tickets', 365),
      'Its versions side by side': () => showSkill(catalog, deskActor, 'list_tickets'),
      'The newest traces': () => findTraces(shelf, deskActor, {}),
      'Traces: a stretch with no match': () => findTraces(shelf, deskActor, { outcome: 'failed' }),
      'Open the oldest trace': () => openTrace(shelf, deskActor, oldest),
      'The newest audit rows': () => searchAudit(desk, deskActor, {}, actions),
      'Audit: a stretch without the ticket': () => searchAudit(desk, deskActor, { ticket: 'IT-999999' }, actions),
      'Audit: a stretch without the word': () => searchAudit(desk, deskActor, { words: 'zeppelin' }, actions),
    };
    for (const [name, call] of Object.entries(calls)) {
      row(name, quantile([await timed(call), await timed(call), await timed(call)], 0.5));
    }
    await understanding.close();
  } finally {
    await database.close();
  }
}

/** Gives the id of the oldest trace. */
async function lengthenPast(desk: Desk): Promise<string> {
  const [turns, rows] = [await turnsOf(desk).find().toArray(), await desk.models.audit.find().lean()];
  await daysOf(desk).deleteMany({});
  const copies = <Row>(samples: Row[], from: number) =>
    Array.from({ length: batch }, (_, index) => from + index).flatMap((place) => {
      const sample = samples[place % samples.length];
      const at = new Date(Date.now() - (place * 86_400_000) / turnsInDay);
      return sample ? [{ ...sample, _id: `copy:${place}`, at }] : [];
    });

  let oldest = '';
  for (let from = 0; from < size; from += batch) {
    const copied = copies(turns, from).map((turn, index) => {
      oldest = newTraceId(turn.at);
      const trace = { ...turn.trace, id: oldest };
      return { ...turn, trace, person: `person ${(from + index) % 2_000}`, causes: [turn._id] };
    });
    await turnsOf(desk).insertMany(copied);
    await desk.models.audit.insertMany(copies(rows, from), { lean: true });
  }
  return oldest;
}
