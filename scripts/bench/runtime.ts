// What a skill costs apart from its own work: recall, validation and the sandbox. Then what the cache saves.
import { execFileSync } from 'node:child_process';
import { trainedUnderstanding } from '../../server/evaluation/cases/preview.ts';
import { readCases } from '../../server/evaluation/cases/read.ts';
import { callFunction } from '../../server/executor/sandbox/call-function.ts';
import { SandboxPool } from '../../server/executor/sandbox/pool.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { faultsIn } from '../../server/platform/schema.ts';
import { tools } from '../../server/tools/tools.ts';
import { benchCache } from './cache.ts';
import { quantile, table, timed } from './measure.ts';

const referenceMilliseconds = 80;

const code = `export function total({ items }) {
  return { total: items.reduce((sum, { price, count }) => sum + price * count, 0) };
}`;
const items = Array.from({ length: 10 }, (_, index) => ({ name: `Item ${index}`, price: index + 0.5, count: 2 }));

/** Each input once to warm up, and once for the clock. */
async function timesOf<Input>(inputs: Input[], work: (input: Input) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const input of [...inputs, ...inputs]) times.push(await timed(async () => work(input)));
  return times.slice(inputs.length);
}

const rounds = (length: number) => Array.from({ length });

export async function benchRuntime(): Promise<void> {
  const understanding = await trainedUnderstanding({});
  const pool = new SandboxPool();
  try {
    const cases = await readCases(packagePath('eval', 'cases.jsonl'), { labelled: true });
    const [skill, tool] = [understanding.registry.find('list_tickets'), tools.get('tickets.list')];
    if (!skill || !tool) throw new Error('The built-in pack is incomplete.');
    const values = { status: 'open', priority: 'high', query: 'printer' };
    const target = { skill: 'bench', code, name: 'total', reads: new Map() };

    const parts = {
      Recall: await timesOf(cases, ({ text, role }) => understanding.router.route({ text, role, hasTicket: false })),
      'Validation of inputs and arguments': await timesOf(rounds(1_000), () =>
        [skill.inputSchema, tool.input].map((schema) => faultsIn(schema, values)),
      ),
      'A sandboxed call': await timesOf(rounds(500), () => callFunction(pool, target, { items })),
    };
    // With no environment, since a variable such as NODE_EXTRA_CA_CERTS makes Node several times slower to start.
    const node = await timesOf(rounds(10), () => execFileSync(process.execPath, ['-e', '0'], { env: {} }));

    const row = table('Part', 'p50 ms', 'p95 ms');
    const at = (share: number, ...all: number[][]) => all.reduce((sum, times) => sum + quantile(times, share), 0);
    const show = (name: string, ...all: number[][]) =>
      row(name, at(0.5, ...all).toFixed(3), at(0.95, ...all).toFixed(3));
    for (const [name, times] of Object.entries(parts)) show(name, times);
    show(`The three together (the reference is ${referenceMilliseconds} ms)`, ...Object.values(parts));
    show('Starting a Node process', node);
    const ratio = at(0.5, node) / at(0.5, parts['A sandboxed call']);
    console.log(`\nA sandboxed call costs 1/${Math.floor(ratio)} of starting Node. The target is at most 1/20.\n`);
    await benchCache(understanding);
  } finally {
    await Promise.all([pool.close(), understanding.close()]);
  }
}
