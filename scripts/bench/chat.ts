// Turns through the socket and through HTTP. Every answer is checked.
import { type Client, connectMany, connectWithTickets, isAnswered, ticketOf } from './chat/clients.ts';
import { byKey, everyday, faults, howTo, logLines, typist } from './chat/messages.ts';
import { percent, summary, table, timed, underLoad } from './measure.ts';
import { type BenchServer, withServer } from './server.ts';

const crowd = 100;

type Row = ReturnType<typeof table>;
type Work = (me: Client) => Promise<boolean>;

export const benchChat = () =>
  withServer(async (server) => {
    const clients = await connectWithTickets(server, crowd);
    const row = table('work', 'clients', 'p50 ms', 'p95 ms', 'a second', 'as expected', 'by the encoder');
    const type = typist();
    const ask = (templates: string[]) => async (me: Client) => isAnswered(await me.say(type(templates, me.key)));
    const report = (characters: number) => async (me: Client) => {
      const reply = await me.say(`${type(faults)}\n${logLines(characters)}`);
      // Left open, the dialog would take the next fault for a remark on this one.
      if (reply.type === 'confirmation') await me.cancel(reply);
      return reply.type === 'confirmation';
    };

    // A server that has run for a while has compiled its busy code, and made its articles' vectors.
    await underLoad(clients, ask(everyday));
    await underLoad(clients, ask(howTo), { seconds: 1 });

    const works: [string, number[], Work][] = [
      ['everyday questions, socket', [1, crowd], ask(everyday)],
      ['everyday questions, HTTP', [1, crowd], async (me) => isAnswered(await me.sayByHttp(type(everyday, me.key)))],
      ['status by key, socket', [1, crowd], ask(byKey)],
      ['a how-to question', [1, crowd], ask(howTo)],
      ['a fault and cancelling its dialog', [1, crowd], report(0)],
      ['the same with a 2,000-character log', [1], report(2_000)],
      ['the same with a 19,000-character log', [1], report(19_000)],
    ];
    for (const [name, sizes, work] of works) {
      for (const size of sizes) row(name, `${size}`, ...(await measure(server, clients.slice(-size), work)));
    }
    await measureConfirming(server, await connectMany(server, crowd), row);
    console.log(`\nResident memory, without mongod: ${Math.round(await server.residentMiB())} MiB`);
  });

async function measure(server: BenchServer, clients: Client[], work: Work) {
  const logged = server.readLog().length;
  const checks: boolean[] = [];
  const duration = clients.length === 1 ? { seconds: 1.5, warmUp: 0.3 } : {};
  const { p50, p95, perSecond } = await underLoad(clients, async (me) => checks.push(await work(me)), duration);
  const encoded = server.readLog().slice(logged).split('"usedEncoder":true').length - 1;
  return [p50, p95, perSecond, percent(checks.filter(Boolean).length, checks.length), percent(encoded, checks.length)];
}

/** Every dialog is opened first, so that only the confirming turn is timed. The first rounds are warm-up. */
async function measureConfirming(server: BenchServer, clients: Client[], row: Row) {
  const type = typist();
  const times: number[] = [];
  const elapsed = { answered: 0, told: 0 };
  for (let round = -5; round < 12; round++) {
    const dialogs = await Promise.all(
      clients.map(async (me) => ({ me, event: await me.openFaultDialog(type(faults)) })),
    );
    const started = performance.now();
    const each = await Promise.all(dialogs.map(({ me, event }) => timed(() => me.confirm(event).then(ticketOf))));
    const answered = performance.now();
    await server.noticesDelivered();
    if (round < 0) continue;
    times.push(...each);
    elapsed.answered += answered - started;
    elapsed.told += performance.now() - started;
  }
  const { p50, p95, perSecond } = summary(times, elapsed.answered);
  row('confirming a new ticket', `${clients.length}`, p50, p95, perSecond, '100%', '');
  row(
    'the same, until its handler is told',
    `${clients.length}`,
    '',
    '',
    summary(times, elapsed.told).perSecond,
    '',
    '',
  );
}
