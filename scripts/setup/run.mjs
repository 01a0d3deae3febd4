// Behind every npm script: gets a clone ready, then does the task. It runs before anything is installed, so this
// folder imports only Node's own modules at the top of a file.
import { pathToFileURL } from 'node:url';

import { endWithNpm } from './orphan.mjs';
import { preparePackage } from './package.mjs';
import { prepare } from './prepare.mjs';
import { fail, inClone } from './steps.mjs';
import { runTests } from './tests.mjs';

const [task = '', ...args] = process.argv.slice(2);

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  async build() {
    await prepare({ web: true });
  },
  package: preparePackage,
  async deskhand() {
    await prepare({ web: args[0] === 'start' });
    await become('dist/server/cli/main.js');
  },
  async bench() {
    await prepare({ web: true });
    (await import('tsx/esm/api')).register();
    await become('scripts/bench/main.ts');
  },
  async test() {
    await prepare({ web: true });
    await runTests(args);
  },
};

/**
 * Runs a program in this very process, so that no signal has to be passed on.
 * @param {string} program
 */
async function become(program) {
  if (process.env.npm_lifecycle_event) endWithNpm();
  process.argv = [process.execPath, inClone(program), ...args];
  await import(pathToFileURL(inClone(program)).href);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!isSupported) fail(`Deskhand needs Node 20.19 or later, or 22.12 or later. This is ${process.version}.`);

await (tasks[task] ?? fail(`The task must be one of: ${Object.keys(tasks).join(', ')}.`))();
