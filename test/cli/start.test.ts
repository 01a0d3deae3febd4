// These run the built command, as a user does. `npm test` builds it first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import request from 'supertest';
import { expect, onTestFinished, test } from 'vitest';

import { isListening } from '../../server/platform/database/mongod.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { clientOf, patiently, signInToDemo } from '../support/server.ts';

const main = packagePath('dist/server/cli/main.js');

/** A working folder with a `.env`, in which commands see none of the developer's own settings. */
function workplace() {
  const cwd = mkdtempSync(join(tmpdir(), 'deskhand-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 20 }));
  writeFileSync(join(cwd, '.env'), 'PORT=0\nENCODER_DIR=off\n');
  const { PATH, HOME, XDG_CACHE_HOME, LOCALAPPDATA, SystemRoot } = process.env;
  const options = (env = {}) => ({ cwd, env: { PATH, HOME, XDG_CACHE_HOME, LOCALAPPDATA, SystemRoot, ...env } });

  return {
    read: (path: string) => readFileSync(join(cwd, 'data', path), 'utf8'),
    run: (args: string[], env = {}) => promisify(execFile)(process.execPath, [main, ...args], options(env)),
    async start(...args: string[]) {
      const child = spawn(process.execPath, [main, 'start', ...args], options());
      const exited = once(child, 'exit');
      onTestFinished(async () => void (child.kill() && (await exited)));
      let output = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
      await expect.poll(() => output, patiently).toContain('is running at');
      return { child, exited, output: () => output, url: /running at (\S+)/.exec(output)?.[1] ?? '' };
    },
  };
}

const failure = (words: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(words) });
const invitationIn = (output: string) => `/api/invitations/${/\/join\/(\S+)/.exec(output)?.[1]}`;

test('a wrong setting or argument is named, with no stack', async () => {
  const { run } = workplace();
  await expect(run(['start'], { PORT: 'eighty' })).rejects.toMatchObject(failure(/^PORT must be [^\n]*\n$/));
  await expect(run(['invite', 'nobody'])).rejects.toMatchObject(failure(/^"email" is not a valid email.\n$/));
});

test('a real desk gets its operator by a link, refuses a second start, and takes commands while it runs', async () => {
  const { start, run, read } = workplace();
  const { url, output, child, exited } = await start();
  await expect.poll(output, patiently).toContain(`${url}/join/`);
  const ada = { name: 'Ada', email: 'ada@example.com', password: 'her first password' };
  await request(url).post(invitationIn(output())).send(ada).expect(200);

  await expect(run(['start'])).rejects.toMatchObject(failure(/already running.*DATA_DIR/));
  await expect(run(['start'], { PORT: new URL(url).port })).rejects.toMatchObject(failure(/in use.*PORT/));

  const reset = invitationIn((await run(['invite', ada.email])).stdout);
  const { body } = await request(url).post(reset).send({ password: 'her second password' }).expect(200);
  expect(body.person).toMatchObject({ name: 'Ada', role: 'operator' });

  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(await isListening(JSON.parse(read('desk/owner.json')).port)).toBe(false);

  const whileStopped = invitationIn((await run(['invite', 'bo@example.com', '--role', 'handler'])).stdout);
  const again = await start();
  await request(again.url)
    .get(whileStopped)
    .expect(200, { name: 'bo', email: 'bo@example.com', role: 'handler', hasAccount: false });
  expect(again.output()).not.toContain('/join/');
}, 120_000);

test('nothing acknowledged is lost or done twice when Deskhand or mongod is killed, or on SIGTERM', async () => {
  const { start, read } = workplace();
  const first = await start('--demo');
  const before = await signInToDemo(first.url, 'handler');
  const [{ key }] = (await before.get('/api/tickets?status=open')).body.tickets;
  const answer = await before.say(`add to ${key}: rebooted twice`, 'the same id');
  first.child.kill('SIGKILL');
  await first.exited;

  const second = await start('--demo');
  const after = clientOf(second.url, before);
  expect(await after.say(`add to ${key}: rebooted twice`, 'the same id')).toEqual(answer);
  const { comments } = (await after.get(`/api/tickets/${key}`)).body;
  expect(comments.filter(({ text }) => text === 'rebooted twice')).toHaveLength(1);

  const tab = await after.openTab();
  process.kill(Number.parseInt(read('demo/db/mongod.lock'), 10), 'SIGKILL');
  const sayHello = async () => (await after.post('/api/chat/messages', { id: 'again', text: 'hello' })).status;
  await expect.poll(sayHello, patiently).toBe(200);
  await expect.poll(() => tab.events.filter(({ id }) => id === 'again'), patiently).toHaveLength(1);
  await request(second.url).get('/healthz').expect(200);

  // Events are read in order, so once the last is refused all those before it are in progress.
  const turns = Array.from({ length: 30 }, (_, n) =>
    tab.socket.emitWithAck('chat:message', { id: `${n}`, text: 'hi' }),
  );
  await tab.socket.emitWithAck('no such event');
  second.child.kill('SIGTERM');
  expect((await Promise.all(turns)).filter(({ events }) => !events)).toEqual([]);
  expect(await second.exited).toEqual([0, null]);
}, 120_000);
