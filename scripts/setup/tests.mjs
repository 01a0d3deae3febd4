import { spawnSync } from 'node:child_process';

import { binOf, inClone, runStep } from './steps.mjs';

/**
 * Runs vitest, then the browser tests. Arguments go to vitest, and leave the browser tests out.
 * @param {string[]} args
 */
export async function runTests(args) {
  run([binOf('vitest', 'vitest'), 'run', ...args]);
  if (args.length > 0) return;

  const playwright = binOf('@playwright/test', 'playwright');
  const chromium = process.env.CHROMIUM_PATH || (await chromiumOnPath());
  if (!chromium) {
    runStep({
      title: 'Fetching Chromium for the browser tests',
      script: [playwright, 'install', '--only-shell', 'chromium'],
      advice: 'Install Chromium or Chrome and put it on PATH, or set CHROMIUM_PATH to it.',
    });
  }
  run([playwright, 'test'], { CHROMIUM_PATH: chromium });
}

async function chromiumOnPath() {
  const { default: which } = await import('which');
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/**
 * @param {string[]} script
 * @param {NodeJS.ProcessEnv} env
 */
function run(script, env = {}) {
  const options = { cwd: inClone(), env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, script, { ...options, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
