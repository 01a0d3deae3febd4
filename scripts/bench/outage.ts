// An outage morning: everyone has the chat open, and a quarter of them report the same fault within a minute.
import { setTimeout as sleep } from 'node:timers/promises';
import { collections } from '../../server/desk/models.ts';
import { type Client, connectMany, ticketOf } from './chat/clients.ts';
import { outageReports, typist } from './chat/messages.ts';
import { quantile, table } from './measure.ts';
import { type BenchServer, withServer } from './server.ts';

const sockets = 2_000;
const reports = 500;
const quietReports = 60;
const minute = 60_000;

export const benchOutage = () =>
  withServer(async (server) => {
    const row = table('desk', 'sockets', 'reports', 'refused', 'lost', 'p50 ms', 'p95 ms', 'most MiB');
    const type = typist();

    const few = await connectMany(server, 2 * quietReports);
    const oneByOne = async (clients: Client[]) => {
      const tally = openTally(server, type);
      for (const client of clients) {
        await tally.report(client);
        await server.noticesDelivered();
      }
      return tally.close();
    };
    await oneByOne(few.slice(quietReports));
    row('quiet: one report at a time', `${few.length}`, ...(await oneByOne(few.slice(0, quietReports))));

    const crowd = await connectMany(server, sockets - few.length);
    const tally = openTally(server, type);
    // Nobody waits for anybody else.
    const atRandom = (client: Client) => sleep(Math.random() * minute).then(() => tally.report(client));
    await Promise.all(crowd.slice(0, reports).map(atRandom));
    await server.noticesDelivered();
    const stillOpen = [...few, ...crowd].filter(({ socket }) => socket.connected).length;
    row('an outage morning', `${stillOpen}`, ...(await tally.close()));
  });

/** Times both turns of each report, the message and the confirmation, and looks for its ticket afterwards. */
function openTally({ db, residentMiB }: BenchServer, type: ReturnType<typeof typist>) {
  const times: number[] = [];
  const numbers: number[] = [];
  let refused = 0;
  const memory = [residentMiB()];
  const watching = setInterval(() => memory.push(residentMiB()), 2_000);

  async function turn<Result>(work: () => Promise<Result>) {
    const started = performance.now();
    return work().finally(() => times.push(performance.now() - started));
  }

  return {
    async report(client: Client) {
      const text = type(outageReports);
      try {
        const reply = await turn(() => client.say(text));
        // Someone who is told of the outage, or is asked what they mean, presses "Report a fault".
        const dialog = reply.type === 'confirmation' ? reply : await turn(() => client.openFaultDialog(text));
        numbers.push(Number(ticketOf(await turn(() => client.confirm(dialog))).replace(/\D/g, '')));
      } catch (error) {
        console.error(error);
        refused += 1;
      }
    },
    async close() {
      clearInterval(watching);
      const stored = await db
        .collection<{ _id: number }>(collections.tickets)
        .countDocuments({ _id: { $in: numbers } });
      const counts = [numbers.length + refused, refused, numbers.length - stored].map(String);
      return [...counts, quantile(times, 0.5), quantile(times, 0.95), Math.max(...(await Promise.all(memory)))];
    },
  };
}
