// `npm run faults`. It exits with 1 if any check fails, and then keeps the logs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { InvalidArgumentError, program } from 'commander';

import { checks, recoveries, repeated } from './checks.ts';
import { runFaults } from './run.ts';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, from 1.');
  return Number(text);
}

const options = program
  .name('npm run faults --')
  .description('Breaks two servers and a replica set under load, then checks that nothing was lost or done twice.')
  .option('--seed <number>', 'picks the faults and what people do', count, 1)
  .option('--messages <number>', 'the least number of acknowledged messages', count, 20_000)
  .option('--faults <number>', 'the number of faults', count, 50)
  .option('--people <number>', 'clients that talk at once', count, 40)
  .parse()
  .opts<{ seed: number; messages: number; faults: number; people: number }>();

// An exit, unlike a signal, ends the servers and the databases too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const folder = mkdtempSync(join(tmpdir(), 'deskhand-faults-'));
const seconds = () => Math.round(process.uptime());
console.error(`Data and logs are in ${folder}`);
const tell = (line: string) => console.error(`${seconds()} s: ${line}`);
const { evidence, plan, modelCalls } = await runFaults({ ...options, folder, tell });

const { acts, exchanges, mailed } = evidence;
const waits = recoveries(evidence).sort((a, b) => a - b);
const names = plan.map(({ name }) => name);
const figures = {
  'acknowledged messages': evidence.messages,
  'answers to dialogs': exchanges.length - evidence.messages,
  'sent twice on purpose': exchanges.filter(({ twin }) => twin).length,
  'attempts that were repeated': evidence.retries,
  comments: acts.filter(({ kind, isDone }) => kind === 'comment' && isDone).length,
  tickets: evidence.tickets.length,
  'dialogs declined': acts.filter(({ isWanted }) => !isWanted).length,
  'acts that failed, and said so': acts.filter(({ isWanted, isDone }) => isWanted && !isDone).length,
  verdicts: evidence.verdicts.length,
  notifications: evidence.notices.length,
  'mails that arrived twice': repeated(mailed).length,
  'calls to the model, answered and hung': `${modelCalls.answered}, ${modelCalls.hung}`,
  ...Object.fromEntries(names.map((name) => [name, names.filter((other) => other === name).length])),
  'slowest turn after a kill, median and worst, s': [waits[waits.length >> 1], waits.at(-1)]
    .map((wait = 0) => wait.toFixed(1))
    .join(', '),
  seconds: seconds(),
};
for (const [name, figure] of Object.entries(figures)) console.log(`${name.padEnd(50)}${figure}`);

console.log();
for (const [name, check] of Object.entries(checks)) {
  const failures = [...check(evidence)];
  console.log(failures.length > 0 ? `FAILED ${failures.length} times: ${name}` : `ok: ${name}`);
  for (const failure of failures.slice(0, 5)) console.log(`  ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
if (!process.exitCode) rmSync(folder, { recursive: true });
