// From measured costs to the sizing table. docs/scaling.md gives these assumptions in words.
import { table } from './measure.ts';

/** Milliseconds of CPU on the server that does the work, on each other server and on the primary; and what is stored. */
export type Cost = Record<'server' | 'other' | 'mongod' | 'kB', number>;

type Mix = Record<'question' | 'comment' | 'ticket', number>;
type Costs = Record<keyof Mix, Cost> & { serverMiB: number; socketKiB: number };

/** For one person. A handler's change to a ticket is counted as a comment. */
const inAYear: Mix = { question: 250, ticket: 13, comment: 13 * 6 };
const inAnOutage: Mix = { question: 0.6, ticket: 0.04, comment: 0.04 };
const outageSeconds = 600;

const usableCore = 0.6;
const socketsOnServer = 15_000;

export function printSizes(costs: Costs): void {
  const total = (mix: Mix, part: keyof Cost) =>
    mix.question * costs.question[part] + mix.comment * costs.comment[part] + mix.ticket * costs.ticket[part];
  const row = table(
    'people',
    'turns a second',
    'servers',
    'cores, all servers',
    'MiB a server',
    'cores, primary',
    'GB a year',
  );

  for (const people of [200, 2_000, 20_000, 200_000]) {
    const cores = (part: keyof Cost) => (people * total(inAnOutage, part)) / outageSeconds / 1000;
    const servers = Math.max(
      Math.ceil(people / socketsOnServer),
      Math.ceil((cores('server') - cores('other')) / (usableCore - cores('other'))),
    );
    row(
      people.toLocaleString('en'),
      (people * (inAnOutage.question + inAnOutage.comment + 2 * inAnOutage.ticket)) / outageSeconds,
      String(servers),
      (cores('server') + (servers - 1) * cores('other')).toFixed(2),
      costs.serverMiB + ((people / servers) * costs.socketKiB) / 1024,
      cores('mongod').toFixed(2),
      (people * total(inAYear, 'kB')) / 1e6,
    );
  }
}
