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
  const { findChromium } = await import('../chromium.mjs');
  if (!findChromium()) {
    runStep({
      title: 'Fetching Chromium for the browser tests',
      script: [playwright, 'install', '--only-shell', 'chromium'],
      advice: 'Install Chromium or Chrome and put it on PATH, or set CHROMIUM_PATH to it.',
    });
  }
  run([playwright, 'test']);
}

/** @param {string[]} script */
function run(script) {
  const { status } = spawnSync(process.execPath, script, { cwd: inClone(), stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
