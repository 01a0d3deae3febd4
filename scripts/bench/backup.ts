// Backs up and restores a desk at one and ten times the size, through the CLI and with the embedded database.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { History } from './history.ts';
import { table } from './measure.ts';
import { build } from './scale.ts';
import { benchEnv, cliPath } from './server.ts';

const sizes = [10_000, 100_000];
const printPeak = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

function cost(dataDir: string, ...args: string[]) {
  const start = performance.now();
  const output = execFileSync(process.execPath, ['--import', printPeak, cliPath, ...args, '--demo'], {
    env: { ...benchEnv, DATA_DIR: dataDir },
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const peakMiB = Number(output.trim().split('\n').at(-1)) / 1024;
  return `${((performance.now() - start) / 1000).toFixed(1)} s, ${peakMiB.toFixed(0)} MiB`;
}

export async function benchBackup() {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  const row = table('Tickets', 'File', 'Backup', 'Restore');
  let history: History | undefined;
  try {
    for (const size of sizes) {
      const dataDir = join(folder, String(size));
      const file = `${dataDir}.backup`;
      history = await build(dataDir, size, history);
      const costs = [cost(dataDir, 'backup', file), cost(`${dataDir}-restored`, 'restore', file)];
      row(size, `${(statSync(file).size / 1e6).toFixed(0)} MB`, ...costs);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
