import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { binOf, fail, inClone, readJson, runStep } from './steps.mjs';

/** @typedef {{ title: string, output: string, sources: string[], script: () => string[] }} Build */

/** @type {Build} */
const serverBuild = {
  title: 'Building the server',
  output: 'dist/server',
  sources: ['server', 'tsconfig.json', 'tsconfig.build.json', 'package-lock.json'],
  script: () => [binOf('typescript', 'tsc'), '--project', 'tsconfig.build.json'],
};

/** @type {Build} */
const webBuild = {
  title: 'Building the web app',
  output: 'dist/web',
  sources: ['web', 'server/protocol', 'package-lock.json'],
  script: () => [binOf('vite', 'vite'), 'build', '--config', 'web/vite.config.ts', '--logLevel', 'warn'],
};

/**
 * Installs and builds whatever is missing or out of date.
 * @param {{ web: boolean }} needs
 */
export async function prepare({ web }) {
  const builds = web ? [serverBuild, webBuild] : [serverBuild];
  if (isInstalled() && builds.every(isBuilt)) return;

  const release = await takeLock();
  if (!isInstalled()) install();
  for (const each of builds) if (!isBuilt(each)) build(each);
  release();
}

// npm writes this file last, and lists in it what is really there.
const installedList = 'node_modules/.package-lock.json';

function isInstalled() {
  if (!existsSync(inClone(installedList))) return false;
  const installed = readJson(installedList).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

function install() {
  const npm = process.env.npm_execpath ?? fail('Run this through npm, as in `npm start`, or run `npm ci` first.');
  const command = existsSync(inClone(installedList)) ? ['install', '--no-save'] : ['ci'];
  // Under `npm install --global` or `npm pack --dry-run`, this npm would inherit those flags.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--prefix', inClone()];
  runStep({
    title: 'Installing packages',
    script: [
      npm,
      ...command,
      ...here,
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ],
    advice: 'Check that npm can reach its registry (`npm ping`), then run the same command again.',
  });
}

/** @param {Build} build */
const stampOf = ({ output }) => inClone(output, '.built-from');

/** @param {Build} build */
const isBuilt = (build) => existsSync(stampOf(build)) && readFileSync(stampOf(build), 'utf8') === fingerprint(build);

/** @param {Build} target */
function build(target) {
  const before = fingerprint(target);
  rmSync(stampOf(target), { force: true });
  runStep({
    title: target.title,
    script: target.script(),
    advice: 'If you have changed no source file, delete node_modules and run the same command again.',
  });
  writeFileSync(stampOf(target), before);
}

/** @param {Build} build */
function fingerprint({ sources }) {
  const hash = createHash('sha256');
  /** @param {string} path */
  function add(path) {
    const entry = statSync(inClone(path));
    if (!entry.isDirectory()) hash.update(`${path} ${entry.size} ${entry.mtimeMs}\n`);
    else for (const name of readdirSync(inClone(path))) if (name !== 'node_modules') add(`${path}/${name}`);
  }
  sources.forEach(add);
  return hash.digest('hex');
}

/** Two commands started together in a fresh clone must not install over each other. */
async function takeLock() {
  const path = inClone('dist/.setting-up');
  const release = () => rmSync(path, { force: true });
  mkdirSync(inClone('dist'), { recursive: true });
  for (let attempt = 0; ; attempt++) {
    try {
      writeFileSync(path, String(process.pid), { flag: 'wx' });
      return release;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    await sleep(200);
    if (!isHeld(path)) release();
    else if (attempt === 0) console.error(`Waiting for another set-up to finish. If there is none, delete ${path}.`);
  }
}

/** @param {string} path */
function isHeld(path) {
  try {
    const holder = Number.parseInt(readFileSync(path, 'utf8'), 10);
    return holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}
