// Whether a turn slows as a conversation grows, or as skills are added. The two sides of each ratio take turns.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { type TurnRecord, turnsCollection } from '../../server/dialog/turn-log.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { type Client, connectWithTickets, isAnswered } from './chat/clients.ts';
import { everyday, faults, logLines, typist } from './chat/messages.ts';
import { madeUpSkills } from './made-up-skills.ts';
import { percent, quantile, table, timed } from './measure.ts';
import { type BenchServer, withServer } from './server.ts';

const turnsInHistory = 5_000;
const skillsLoaded = 200;

export async function benchGrowth(): Promise<void> {
  const skillsDir = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  writeSkills(skillsDir, skillsLoaded - loadRegistry([packagePath('skills')], tools).skills.length);
  try {
    await withServer((usual) => withServer((large) => compareAll(usual, large), { SKILLS_DIR: skillsDir }));
  } finally {
    rmSync(skillsDir, { recursive: true });
  }
}

async function compareAll(usual: BenchServer, large: BenchServer) {
  const [[newcomer, veteran], [amongMany]] = [await connectWithTickets(usual, 2), await connectWithTickets(large, 1)];
  assert(newcomer && veteran && amongMany);
  const row = table('everyday questions, one client', 'usual, p50 ms', 'this, p50 ms', 'ratio', 'as expected');
  row(`${skillsLoaded} skills`, ...(await compare(newcomer, amongMany)));
  await lengthenHistory(usual, veteran);
  row(`after ${turnsInHistory.toLocaleString('en')} messages with 4 KB logs`, ...(await compare(newcomer, veteran)));
}

async function compare(...clients: [usual: Client, other: Client]) {
  const sides = clients.map((client) => ({ client, type: typist(), times: [] as number[], checks: [] as boolean[] }));
  for (let turn = -100; turn < 240; turn++) {
    for (const { client, type, times, checks } of sides) {
      const time = await timed(async () => checks.push(isAnswered(await client.say(type(everyday, client.key)))));
      if (turn >= 0) times.push(time);
    }
  }
  const [usual = 0, other = 0] = sides.map(({ times }) => quantile(times, 0.5));
  const checks = sides.at(-1)?.checks ?? [];
  return [usual, other, (other / usual).toFixed(2), percent(checks.filter(Boolean).length, checks.length)];
}

/** Enough real messages to fill the dialog's state. The rest of the history is copies of the last one's record. */
async function lengthenHistory({ db }: BenchServer, client: Client) {
  const type = typist();
  for (let turn = 0; turn < 30; turn++) await client.say(`${type(faults)}\n${logLines(4_096)}`);
  const turns = db.collection<TurnRecord>(turnsCollection);
  const last = await turns.findOne({ 'events.type': 'user_message' }, { sort: { at: -1 } });
  assert(last);
  const copies = Array.from({ length: turnsInHistory }, (_, index): TurnRecord => {
    const [seq, shift] = [last.seq + index + 1, (index + 1) * last.events.length];
    const events = last.events.map((event) => ({ ...event, seq: event.seq + shift }));
    return { ...last, _id: `${last.person}:${seq}`, seq, end: last.end + shift, causes: [randomUUID()], events };
  });
  const heard = new Promise<void>((resolve) =>
    client.socket.on('chat:event', ({ seq }) => seq === copies.at(-1)?.end && resolve()),
  );
  await turns.insertMany(copies);
  await heard;
}

function writeSkills(root: string, count: number) {
  for (const { name, title, trigger, examples } of madeUpSkills(count)) {
    const folder = join(root, 'made-up', name);
    const card = { name, version: '1.0.0', title, description: title.en, danger_level: 'low', trigger };
    const work = {
      permissions: { tools: ['services.find'] },
      steps: [{ id: 'found', call: 'services.find' }],
      output: { reply: { en: 'Done.', zh: '已完成。' } },
    };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'skill.yaml'), stringify({ ...card, ...work }));
    writeFileSync(join(folder, 'examples.yaml'), stringify(examples));
  }
  assert.deepEqual(loadRegistry([packagePath('skills'), root], tools).problems, []);
}
