import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../server/platform/paths.ts';
import { table, timed } from './measure.ts';
import { benchEnv, cliPath, post, signIn, startServer } from './server.ts';

/** Whole commands, from the start of the process, with the router already in the cache. */
export async function benchCommands(): Promise<void> {
  const run = (input: string, ...args: string[]) =>
    timed(async () => execFileSync(process.execPath, [cliPath, ...args], { env: benchEnv, input, maxBuffer: 2 ** 28 }));
  const cases = readFileSync(packagePath('eval/cases.jsonl'), 'utf8');
  const [first = ''] = cases.split('\n');
  await run(first, 'route', '-');

  const row = table('command', 'ms');
  row('`deskhand --help`', await run('', '--help'));
  row('`deskhand skill list`', await run('', 'skill', 'list'));
  row('`deskhand route`, 1 case', await run(first, 'route', '-'));
  row('`deskhand route`, 250 cases', await run(cases, 'route', '-'));

  const dataDir = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  for (const name of ['a new demo', 'a second start', 'a third']) {
    const started = performance.now();
    const { url, stop } = await startServer(dataDir);
    await post(`${url}/api/chat/messages`, { id: name, text: 'show my tickets' }, await signIn(url, 'ada@example.com'));
    row(`\`deskhand start\`, ${name}, to the first reply`, performance.now() - started);
    await stop();
  }
  rmSync(dataDir, { recursive: true });
}
