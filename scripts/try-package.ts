// Installs the tarball outside the checkout, as a user would, and checks that the whole product is there.
// `npx tsx scripts/try-package.ts git+file:///path/to/clone` tries that instead.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { packagePath } from '../server/platform/paths.ts';
import type { ChatEvents } from '../server/protocol/chat.ts';
import { post, signIn } from './bench/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'deskhand-package-'));
const installed = join(folder, 'node_modules/deskhand');
const command = join(folder, 'node_modules/.bin/deskhand');
const env = { ...process.env, PORT: '0', DATA_DIR: '', MONGODB_URI: '', OPENAI_MODEL: '', ENCODER_DIR: 'off' };

const run = (program: string, args: string[], cwd = folder) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

function install() {
  const pack = () => join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder], packagePath()));
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', process.argv[2] ?? pack()]);
}

function checkFiles() {
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !/^node_modules/.test(name),
  );
  const stray = files.filter((name) =>
    /\.(map|log|tgz|backup|partial|test\.\w+)$|(^|\/)\.(?!env\.example$)/.test(name),
  );
  assert.deepEqual(stray, [], 'These should not be shipped');
  const oversized = files.filter((name) => statSync(join(installed, name)).size > 1_000_000);
  assert.deepEqual(oversized, [], 'These are over 1 MB');
  const wanted = run('git', ['ls-files', '-z', 'skills', 'eval', 'docs', 'examples', 'deploy'], packagePath());
  const missing = wanted.split('\0').filter((name) => !existsSync(join(installed, name)));
  assert.deepEqual(missing, [], 'These should be shipped');
}

async function useDemo(url: string) {
  const page = await (await fetch(url)).text();
  const script = await fetch(
    new URL(/src="([^"]+\.js)"/.exec(page)?.[1] ?? assert.fail('The page has no script'), url),
  );
  assert.match(script.headers.get('Content-Type') ?? '', /javascript/);

  const token = await signIn(url, 'ada@example.com');
  const chat = async (path: string, body: object) =>
    (await post<ChatEvents>(`${url}/api/chat/${path}`, body, token)).events.at(-1);
  const asked = await chat('messages', { id: '1', text: 'My laptop will not turn on' });
  assert(asked?.type === 'confirmation', asked?.text);
  const done = await chat(`dialogs/${asked.dialog}`, { answer: 'confirm' });
  assert(done?.type === 'result' && done.status === 'ok', done?.text);
  assert.match(run(command, ['restore', '--check', run(command, ['backup', '--demo'])]), /is whole/);
}

async function checkDemo() {
  const server = spawn(command, ['start', '--demo'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /running at (\S+)/.exec(line)?.[1];
      if (url) return await useDemo(url);
    }
    assert.fail('The demo stopped before it was ready');
  } finally {
    server.kill();
    await stopped;
  }
}

function checkEvaluation() {
  const [firstCase = ''] = readFileSync(join(installed, 'eval/cases.jsonl'), 'utf8').split('\n');
  writeFileSync(join(folder, 'cases.jsonl'), firstCase);
  assert(JSON.parse(run(command, ['eval', '--cases', 'cases.jsonl', '--json'])).passed);
}

try {
  install();
  checkFiles();
  await checkDemo();
  run(command, ['doctor']);
  checkEvaluation();
  mkdirSync(join(folder, 'packs'));
  run(command, ['skill', 'new', 'order_lunch', '--dir', 'packs']);
  run(command, ['skill', 'lint', '--dir', 'packs']);
  console.log('The installed package works.');
} finally {
  rmSync(folder, { recursive: true });
}
