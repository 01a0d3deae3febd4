import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string[]} parts */
export const inClone = (...parts) => join(import.meta.dirname, '../..', ...parts);

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(inClone(path), 'utf8'));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The script behind an installed package's command. Running it with Node needs no shell, on any system.
 * @param {string} name
 * @param {string} command
 */
export const binOf = (name, command) =>
  inClone('node_modules', name, readJson(`node_modules/${name}/package.json`).bin[command]);

/**
 * Runs a Node script as one step of set-up. Standard input and output are left to the command that was asked for.
 * @param {{ title: string, script: string[], advice: string }} step
 */
export function runStep({ title, script, advice }) {
  console.error(`${title}…`);
  const { status } = spawnSync(process.execPath, script, { cwd: inClone(), stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`${title} failed. ${advice}`);
}
