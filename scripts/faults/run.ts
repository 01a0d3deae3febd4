import { seededRandom } from '../../server/demo/seed-plots.ts';
import { readAftermath } from './aftermath.ts';
import { openClient, type Seat } from './client.ts';
import { startCluster } from './cluster.ts';
import { inflict, planFaults } from './faults.ts';
import { newLedger } from './ledger.ts';
import { work } from './people.ts';

export interface RunOptions {
  /** It fixes the faults, their order and each person's dice. How they interleave is up to the machine. */
  seed: number;
  messages: number;
  faults: number;
  people: number;
  /** For the databases and the logs. */
  folder: string;
  tell?(line: string): void;
}

/** Goes on until it has had both its messages and its faults. */
export async function runFaults({ seed, messages, faults, people, folder, tell = () => {} }: RunOptions) {
  const random = seededRandom(seed);
  const plan = planFaults(faults, random);
  const ledger = newLedger();
  const cluster = await startCluster(folder);
  const urls = cluster.servers.map(({ url }) => url);
  const seat = (role: Seat['role'], index: number) =>
    openClient({
      urls,
      ledger,
      role,
      channel: index % 4 ? 'socket' : 'http',
      random: seededRandom(Math.ceil(random() * 1e9)),
    });
  const seats = (count: number, role: Seat['role']) =>
    Promise.all(Array.from({ length: count }, (_, index) => seat(role, index)));

  const since = new Date();
  const [employees, handlers] = await Promise.all([seats(people, 'employee'), seats(2, 'handler')]);
  try {
    let isHealed = false;
    const day = { ledger, handlers, isOver: () => isHealed && ledger.messages >= messages };
    const faulting = inflict(plan, { ...cluster, ledger }, messages, tell).finally(() => {
      isHealed = true;
    });
    await Promise.all([faulting, ...employees.map((employee, number) => work(employee, number, day))]);
    if (!cluster.servers.every((server) => server.isRunning())) ledger.surprises.push('A server ended by itself.');

    tell('Waiting for the last notifications');
    const ids = employees.map(({ person }) => person.id);
    const evidence = { ...(await readAftermath(cluster, ids, since)), ...ledger };
    return { evidence, plan, modelCalls: cluster.model.calls };
  } finally {
    for (const client of [...employees, ...handlers]) client.close();
    await cluster.stop();
  }
}
