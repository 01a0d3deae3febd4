// The same requests to a desk of 2,000 tickets and to one of 200,000. BENCH_TICKETS gives the larger another size.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { DateTime } from 'luxon';
import mongoose from 'mongoose';
import { people } from '../../server/demo/company.ts';
import { stories } from '../../server/demo/stories.ts';
import { openDesk } from '../../server/desk/desk.ts';
import { firstNumber } from '../../server/desk/tickets/create.ts';
import { keyOf } from '../../server/desk/tickets/record.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { startEmbedded } from '../../server/platform/database/embedded.ts';
import { createLogger } from '../../server/platform/log.ts';
import { ticketViews } from '../../server/protocol/tickets.ts';
import { type History, machineOf, playHistory, ticketsInBlock, writeHistory } from './history.ts';
import { quantile, table } from './measure.ts';
import { signIn, startServer } from './server.ts';

const rounds = 21;
const lastWeek = DateTime.utc().startOf('week').minus({ weeks: 1 });
const weekFrom = (monday: DateTime) => `${monday.toISODate()}~${monday.plus({ days: 6 }).toISODate()}`;
const week = weekFrom(lastWeek);
const middleWeek = (size: number) => weekFrom(lastWeek.minus({ weeks: 2 * (size / ticketsInBlock - 1) }));

type Who = 'handler' | 'employee';
type Request = [name: string, path: string | ((size: number) => string), who?: Who];

const list = (parameters: Record<string, string>) => `/api/tickets?${new URLSearchParams(parameters)}`;
const search = (kind: string, q: string, who?: Who): Request => [`Search, ${kind}: ${q}`, list({ q }), who];

const requests: Request[] = [
  ['A ticket', (size) => `/api/tickets/${keyOf(firstNumber + size - 1_000)}`],
  ['Its similar tickets', (size) => `/api/tickets/${keyOf(firstNumber + size - 1_000)}/similar`],
  ['A weekly report', `/api/reports?period=${week}`],
  ['A weekly report, halfway back', (size) => `/api/reports?period=${middleWeek(size)}`],
  ['The counts of the views', '/api/tickets/counts'],
  ...ticketViews.map((view): Request => [`View: ${view}`, list({ view })]),
  ['List: all', list({})],
  ['List: open', list({ status: 'open' })],
  ['List: solved', list({ status: 'solved' })],
  ['List: solved last week', list({ status: 'solved', period: week })],
  ['List: assigned to me', list({ scope: 'assigned' })],
  ['List: a team, a priority and a site', list({ team: 'Network', priority: 'high', site: 'shanghai' })],
  ['List: an employee’s open tickets', list({ status: 'open' }), 'employee'],
  ['List: all of an employee’s', list({}), 'employee'],
  search('common', 'laptop'),
  search('rare', machineOf(1_000)),
  search('absent', 'zeppelin'),
  search('several words', 'printer jam'),
  search('Chinese', '邮箱'),
  search('Chinese, several terms', '打印机'),
  search('by an employee', 'laptop', 'employee'),
];

/** A common word of each language. No ticket has both, so every ticket with the rarer one is read. */
const slowestSearch = search('common words that never meet', 'laptop 正常');

export async function benchScale(): Promise<void> {
  const largest = Math.ceil(Number(process.env.BENCH_TICKETS ?? 200_000) / ticketsInBlock) * ticketsInBlock;
  const sizes = [ticketsInBlock, largest];
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  const desks: BenchDesk[] = [];
  try {
    let history: History | undefined;
    for (const size of sizes) history = await build(join(folder, String(size)), size, history);
    for (const size of sizes) desks.push(await open(join(folder, String(size)), size));

    const headings = [...sizes.map((size) => `${size.toLocaleString('en')} tickets, ms`), 'ratio', 'matches'];
    await compare(desks, requests, table('request', ...headings));
    console.log();
    await compare(desks, [slowestSearch], table('the slowest search', ...headings));
    console.log();
    if (desks[0]) await timeImports(desks[0]);
  } finally {
    await Promise.all(desks.map(({ stop }) => stop()));
    rmSync(folder, { recursive: true });
  }
}

export async function build(dataDir: string, size: number, played?: History): Promise<History> {
  console.error(`Building a desk of ${size.toLocaleString('en')} tickets…`);
  const database = await startEmbedded(join(dataDir, 'demo'), createLogger('warn'));
  // Not the desk's own kind of connection, which would give up waiting for the indexes.
  const connection = mongoose.createConnection(database.uri, { dbName: 'deskhand' });
  try {
    const desk = await openDesk({ connection, clock: systemClock, timeZone: 'UTC' });
    const history = played ?? playHistory(desk);
    await writeHistory(desk, history, size);
    return history;
  } finally {
    await connection.destroy();
    await database.stop();
  }
}

type BenchDesk = Awaited<ReturnType<typeof open>>;

async function open(dataDir: string, size: number) {
  const { url, stop } = await startServer(dataDir, { ENCODER_DIR: 'off' });
  const staff = (role: string) => signIn(url, people.find((person) => person.role === role)?.email ?? '');
  const tokens = {
    handler: await staff('handler'),
    operator: await staff('operator'),
    employee: await signIn(url, 'employee1@example.com'),
  };
  async function call(who: keyof typeof tokens, path: string, init?: RequestInit) {
    const response = await fetch(url + path, { ...init, headers: { Authorization: `Bearer ${tokens[who]}` } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
    return text;
  }
  return { size, call, stop };
}

/** The desks take turns, so that whatever else the machine is doing slows both alike. */
async function compare(desks: BenchDesk[], compared: Request[], row: ReturnType<typeof table>): Promise<void> {
  for (const [name, path, who = 'handler'] of compared) {
    const runs = desks.map((desk) => ({ desk, times: [] as number[], answer: '' }));
    for (let round = 0; round < rounds; round++) {
      for (const run of runs) {
        const started = performance.now();
        run.answer = await run.desk.call(who, typeof path === 'string' ? path : path(run.desk.size));
        run.times.push(performance.now() - started);
      }
    }
    const [small = 0, large = 0] = runs.map(({ times }) => quantile(times, 0.5));
    const totals = runs.flatMap(({ answer }) => JSON.parse(answer).total?.toLocaleString('en') ?? []);
    row(name, small, large, large / small, totals.join(' → '));
  }
}

async function timeImports(desk: BenchDesk): Promise<void> {
  const row = table('rows imported', 'preview, s', 'import, s', 'a second run, s');
  for (const count of [1_000, 10_000]) {
    const body = new FormData();
    body.append('file', new Blob([oldTickets(count)]), 'tickets.csv');
    const send = async (path: string, expected: number) => {
      const started = performance.now();
      const answer = await desk.call('operator', `/api/imports/${path}`, { method: 'POST', body });
      if (JSON.parse(answer).added !== expected) throw new Error(`The import went wrong: ${answer}`);
      return (performance.now() - started) / 1_000;
    };
    const seconds = [await send('tickets/preview', count), await send('tickets', count), await send('tickets', 0)];
    row(count.toLocaleString('en'), ...seconds);
  }
}

function oldTickets(count: number): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const { title, description, priority, note, resolution } = stories[index % stories.length] ?? {};
    const created = lastWeek.minus({ minutes: 20 * (index + 100) });
    const dates = { created: created.toISO(), solved: created.plus({ hours: 26 }).toISO() };
    const requester = `employee${index % 2_000}@example.com`;
    return { key: `OLD${count}-${index}`, title, description, priority, requester, ...dates, note, resolution };
  });
  return stringify(rows, { header: true });
}
