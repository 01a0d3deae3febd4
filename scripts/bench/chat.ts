// Turns through the socket and through HTTP. Every answer is checked.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import type { ChatEvent, ChatEvents } from '../../server/protocol/chat.ts';
import { summary, table, timed, underLoad } from './measure.ts';
import { benchEnv, cliPath, post, signIn, startServer } from './server.ts';

const crowd = 100;

const everyday = [
  'any news on KEY',
  'who is working on KEY',
  'when is KEY due',
  'what has happened on KEY so far',
  'which of my tickets are still open',
  'KEY 现在什么情况',
  'KEY 最晚什么时候解决',
  '看一下 KEY 的处理记录',
];
const logLines = (characters: number) => 'kernel: usb 3-1: device descriptor read error -71\n'.repeat(characters / 50);

let sent = 0;
const openings = ['', 'hi, ', 'hello, ', 'hey ', 'ok ', 'sorry, ', 'morning, '];
const endings = ['', ' please', ', thanks', '?', ' pls'];

/** Nothing is cached by text, so this is only for variety. Each person's key differs too. */
function fresh(text: string): string {
  sent += 1;
  return /\p{sc=Han}/u.test(text) ? text : openings[sent % openings.length] + text + endings[sent % endings.length];
}

async function connect(url: string) {
  const token = await signIn(url, `${randomUUID()}@example.com`);
  const socket = io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
  const last = (answer: ChatEvents) => answer.events?.at(-1) ?? assert.fail(JSON.stringify(answer));
  const emit = async (name: string, body: object) => last(await socket.timeout(60_000).emitWithAck(name, body));
  const person = {
    socket,
    key: '',
    say: (text: string) => emit('chat:message', { id: randomUUID(), text }),
    sayByHttp: async (text: string) => last(await post(`${url}/api/chat/messages`, { id: randomUUID(), text }, token)),
    confirm: (event: ChatEvent) =>
      emit('chat:answer', { dialog: 'dialog' in event ? event.dialog : assert.fail(event.text), answer: 'confirm' }),
  };
  person.key = ticketOf(await person.confirm(await person.say('My monitor is broken')));
  return person;
}
type Person = Awaited<ReturnType<typeof connect>>;

const ticketOf = (event: ChatEvent) => (event.type === 'result' && event.ticket) || assert.fail(event.text);

export async function benchChat(): Promise<void> {
  // Trains the router first, so that it is not trained during the measurements.
  execFileSync(process.execPath, [cliPath, 'route', '-'], { env: benchEnv, input: '{"text":"hello"}' });
  const dataDir = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  const server = await startServer(dataDir);
  const people: Person[] = [];
  try {
    for (let index = 0; index < crowd; index++) people.push(await connect(server.url));
    // The handlers' notices about those tickets, and the articles' vectors, are no part of a turn.
    await sleep(5_000);
    await measureTurns(people);
    console.log(`\nResident memory, without mongod: ${Math.round(server.residentMiB())} MiB`);
  } finally {
    for (const { socket } of people) socket.close();
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}

async function measureTurns(people: Person[]): Promise<void> {
  const row = table('work', 'clients', 'p50 ms', 'p95 ms', 'a second', 'as expected');
  const ask = (me: Person) => fresh(everyday[sent % everyday.length]?.replace('KEY', me.key) ?? '');
  const isOk = (event: ChatEvent) => event.type === 'result' && event.status === 'ok';
  const fault = (characters: number) => async (me: Person) => {
    const event = await me.say(`${fresh('My dock keeps disconnecting')}\n${logLines(characters)}`);
    return event.type === 'confirmation';
  };
  const works: [string, number[], (me: Person) => Promise<boolean>][] = [
    ['everyday questions, socket', [1, crowd], async (me) => isOk(await me.say(ask(me)))],
    ['everyday questions, HTTP', [1, crowd], async (me) => isOk(await me.sayByHttp(ask(me)))],
    ['status by key, socket', [1, crowd], async (me) => isOk(await me.say(fresh(`status of ${me.key}`)))],
    ['a how-to question', [1, crowd], async (me) => isOk(await me.say(fresh('how do I add a printer')))],
    ['a fault, up to its dialog', [1, crowd], fault(0)],
    ['the same with a 2,000-character log', [1], fault(2_000)],
    ['the same with a 19,000-character log', [1], fault(19_000)],
  ];
  for (const [name, sizes, work] of works) {
    for (const size of sizes) {
      const checks: boolean[] = [];
      const { p50, p95, perSecond } = await underLoad(people.slice(-size), async (me) => checks.push(await work(me)));
      row(
        name,
        `${size}`,
        p50,
        p95,
        perSecond,
        `${Math.floor((100 * checks.filter(Boolean).length) / checks.length)}%`,
      );
    }
  }

  // Every dialog is opened first, so that only the confirming turn is timed.
  const times: number[] = [];
  let elapsed = 0;
  for (let round = 0; round < 10; round++) {
    const dialogs = await Promise.all(people.map(async (me) => ({ me, event: await me.say('My keyboard is broken') })));
    elapsed += await timed(() =>
      Promise.all(dialogs.map(async ({ me, event }) => times.push(await timed(() => me.confirm(event))))),
    );
  }
  const { p50, p95, perSecond } = summary(times, elapsed);
  row('confirming a new ticket', `${crowd}`, p50, p95, perSecond, '');
}
