// What a turn, a ticket and a socket cost, and the sizes that follow. CPU time, so other work on the machine matters little.
import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, MongoClient } from 'mongodb';
import { io } from 'socket.io-client';
import { startScratchServer } from '../../server/platform/database.ts';
import type { ChatEvent } from '../../server/protocol/chat.ts';
import { until } from '../faults/child.ts';
import { type Client, openClient, type Seat } from '../faults/client.ts';
import { newLedger } from '../faults/ledger.ts';
import { table } from './measure.ts';
import { signIn, startServer, trainRouter } from './server.ts';
import { type Cost, printSizes } from './sizes.ts';

const metricsToken = 'a-token-for-the-benchmark';
const crowd = 4;
const sockets = 2_000;
const questions = ['any news on KEY', 'when is KEY due', 'which of my tickets are still open', 'KEY 现在什么情况'];

export async function benchCosts(): Promise<void> {
  trainRouter();
  const mongod = await startScratchServer();
  const env = { MONGODB_URI: mongod.uri, METRICS_TOKEN: metricsToken };
  const [busy, other] = [await startServer(tmpdir(), env), await startServer(tmpdir(), env)];
  const client = await MongoClient.connect(mongod.uri);
  const seat: Seat = { urls: [busy.url], ledger: newLedger(), random: () => 0.5, role: 'employee', channel: 'socket' };
  const people = await Promise.all(Array.from({ length: crowd }, () => openClient(seat)));
  try {
    const costs = await measureWork(people, () => totals(client.db('deskhand-demo'), busy.url, other.url));
    const serverMiB = await busy.residentMiB();
    const socketKiB = await measureSockets(other);
    console.log(`\nA server holds ${Math.round(serverMiB)} MiB, and ${Math.round(socketKiB)} KiB more for a socket.\n`);
    printSizes({ ...costs, serverMiB, socketKiB });
  } finally {
    for (const person of people) person.close();
    await Promise.all([client.close(), busy.stop(), other.stop()]);
    await mongod.stop();
  }
}

async function measureWork(people: Client[], readTotals: () => Promise<Cost & { at: number }>) {
  const keys = new Map<Client, string>();
  const ok = (events: ChatEvent[]) => {
    const last = events.at(-1);
    return last?.type === 'result' && last.status === 'ok' ? last : assert.fail(last?.text);
  };
  const question = async (me: Client, round: number) =>
    ok(await me.say(questions[round % questions.length]?.replace('KEY', keys.get(me) ?? '') ?? ''));
  const comment = async (me: Client, round: number) => ok(await me.say(`add to ${keys.get(me)}: tried cable ${round}`));
  async function ticket(me: Client, round: number) {
    // By the skill's button, or the desk would take it for news of the last one.
    const slots = { description: `My monitor is broken at desk ${round}` };
    const asked = (await me.say(slots.description, { skill: 'create_incident_ticket', slots })).at(-1);
    assert(asked?.type === 'confirmation', asked?.text);
    const filed = ok(await me.answer(asked.dialog, 'confirm'));
    keys.set(me, filed.ticket ?? '');
  }
  const repeat = (rounds: number, work: (me: Client, round: number) => Promise<unknown>) =>
    Promise.all(
      people.map(async (me) => {
        for (let round = 0; round < rounds; round++) await work(me, round);
      }),
    );

  // Warms the compiler, and outlasts the work that follows a start.
  await repeat(3, ticket);
  await repeat(50, question);
  await repeat(10, comment);
  const [rested, , stillRested] = [await readTotals(), await sleep(10_000), await readTotals()];

  const row = table('work', 'its server, ms', 'each other server, ms', 'mongod, ms', 'stored, kB');
  async function measure(name: string, rounds: number, work: Parameters<typeof repeat>[1]): Promise<Cost> {
    const [before, , after] = [await readTotals(), await repeat(rounds, work), await readTotals()];
    const rests = (after.at - before.at) / (stillRested.at - rested.at);
    const each = (part: keyof Cost) =>
      (after[part] - before[part] - rests * (stillRested[part] - rested[part])) / (rounds * crowd);
    const cost = { server: each('server'), other: each('other'), mongod: each('mongod'), kB: each('kB') };
    row(name, cost.server, cost.other, cost.mongod, cost.kB);
    return cost;
  }
  return {
    question: await measure('A question', 200, question),
    comment: await measure('A comment', 40, comment),
    ticket: await measure('A new ticket: two turns and its notices', 30, ticket),
  };
}

/** Since the start, once the outbox is empty. Documents are counted before compression, and their indexes after. */
async function totals(db: Db, busy: string, other: string) {
  await until('the outbox to drain', async () => !(await db.collection('outbox').findOne({ state: 'queued' })));
  await db.admin().command({ fsync: 1 });
  const { dataSize, indexSize, indexFreeStorageSize } = await db.command({ dbStats: 1, freeStorage: 1 });
  const { user_time_us, system_time_us } = (await db.admin().serverStatus()).extra_info;
  return {
    at: performance.now(),
    server: await cpuMilliseconds(busy),
    other: await cpuMilliseconds(other),
    mongod: (user_time_us + system_time_us) / 1000,
    kB: (dataSize + indexSize - indexFreeStorageSize) / 1000,
  };
}

async function cpuMilliseconds(url: string) {
  const response = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${metricsToken}` } });
  return Number(/^process_cpu_seconds_total (\S+)/m.exec(await response.text())?.[1]) * 1000;
}

async function measureSockets({ url, residentMiB }: Awaited<ReturnType<typeof startServer>>) {
  const token = await signIn(url, 'many-tabs@example.com');
  const before = await residentMiB();
  const open = () => io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
  const tabs = Array.from({ length: sockets }, open);
  await until('every socket to connect', async () => tabs.every(({ connected }) => connected));
  const after = await residentMiB();
  for (const tab of tabs) tab.close();
  return ((after - before) * 1024) / sockets;
}
