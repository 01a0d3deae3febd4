// Follows docs/tutorial.md word for word, with the built command. Only the stand-in's port is another, a free one.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import { afterAll, expect, test } from 'vitest';
import { connectTo } from '../../server/platform/database.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { readPackFolder } from '../../server/registry/pack-files.ts';
import { scratchFolders } from '../support/chat.ts';
import { patiently, signInToDemo, testEnv } from '../support/server.ts';
import { cardOf } from './support.ts';

const port = String(await getPort({ host: '127.0.0.1' }));
const withOurPort = (text: string) => text.replaceAll('\r\n', '\n').replaceAll('4010', port);
const tutorial = withOurPort(readFileSync(packagePath('docs/tutorial.md'), 'utf8'));

const main = packagePath('dist/server/cli/main.js');
const scripts = { deskhand: `node "${main}"`, start: `exec node "${main}" start` };
const folderOf = scratchFolders();
const clone = folderOf({ 'package.json': JSON.stringify({ scripts }) });
cpSync(packagePath('examples'), join(clone, 'examples'), { recursive: true });

const { PATH, HOME, XDG_CACHE_HOME } = process.env;
const env = { PATH, HOME, XDG_CACHE_HOME, npm_config_update_notifier: 'false', ...testEnv() };
const shell = (commands: string) => promisify(execFile)('sh', ['-ec', commands], { cwd: clone, env });

const slow = { timeout: 300_000 };
const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** Starts a command that keeps running, and gives the address that it prints. */
async function serve(command: string): Promise<string> {
  const child = spawn('sh', ['-c', `exec ${command}`], { cwd: clone, env });
  const closed = once(child, 'close');
  stops.push(() => child.kill() && closed);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, patiently).toContain('is running at');
  expect(output).not.toContain('Warning');
  return /running at (\S+)/.exec(output)[1];
}

async function deskhand(...args: string[]) {
  const run = promisify(execFile)(process.execPath, [main, ...args, '--json'], { cwd: clone, env });
  run.child.stdin.end('n\n');
  const { code = 0, stdout } = await run.catch((failure) => failure);
  return { code, ...JSON.parse(stdout) };
}

test('the tutorial ends with the example pack, working in chat', slow, async () => {
  let url = '';
  for (const [, file, code] of tutorial.matchAll(/(?:Save this as `(\S+)`:\n\n)?```\w+\n(.*?)```/gs)) {
    if (file) writeFileSync(join(clone, file), code);
    else if (/^(node|npm start) /.test(code)) url = await serve(code);
    else await shell(code);
  }

  const employee = await signInToDemo(url);
  const talk = [...tutorial.matchAll(/^\| (.+) \| (.+) \|$/gm)].slice(1);
  expect(talk).toHaveLength(7);
  for (const [, said, answer] of talk) expect((await employee.say(said)).at(-1).text, said).toContain(answer);

  const textsIn = (folder: string) =>
    Object.fromEntries([...readPackFolder(folder)].map(([path, bytes]) => [path, withOurPort(String(bytes))]));
  const { 'stand-in.mjs': _, ...example } = textsIn(packagePath('examples/parking'));
  expect(textsIn(join(clone, 'their-skills/parking'))).toEqual(example);
});

test('the order is replayed with no second permit, and an edit is compared with the live version', slow, async () => {
  const connection = await connectTo(env.MONGODB_URI, `${new URL(env.MONGODB_URI).pathname.slice(1)}-demo`);
  const { trace } = await connection
    .collection('turns')
    .findOne({ 'events.text': /P-101/ })
    .finally(() => connection.close());

  const card = join(clone, 'my-skills/parking/order_parking_permit/skill.yaml');
  const replayed = await deskhand('skill', 'replay', trace.id, '--demo');
  expect(replayed).toMatchObject({ code: 0, runs: [{ reply: expect.stringContaining('P-101'), differences: [] }] });
  expect(await (await fetch(`http://127.0.0.1:${port}/car-parks/north`)).json()).toEqual({ free: 11 });

  writeFileSync(card, readFileSync(card, 'utf8').replace('free > 0', 'free > 20'));
  const [edited, diff] = await Promise.all([
    deskhand('skill', 'replay', trace.id, '--demo', '--files'),
    deskhand('skill', 'diff', 'order_parking_permit@1.0.0', 'order_parking_permit', '--demo', '--quick'),
  ]);
  expect(edited).toMatchObject({ code: 1, runs: [{ trace: { status: 'refused' } }] });
  expect(diff).toMatchObject({ code: 0, fields: [{ field: 'steps.spaces.check' }] });
});

test('an HTTPS call is made only to a host whose certificate is trusted', slow, async () => {
  const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  await shell(`openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem ${subject}`);
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(clone, name)));
  const server = createServer({ key, cert }, (_, response) => response.end('fine'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close());

  const host = `127.0.0.1:${server.address().port}`;
  const call = { call: 'http.look', check: "result.body == 'fine'" };
  const fields = { permissions: { hosts: [host] }, http: { look: { url: `https://${host}/` } } };
  const pack = folderOf({
    'look/skill.yaml': cardOf('look', { ...fields, steps: [{ id: 'it', ...call }], probe_steps: [call] }),
  });
  const probe = (variables = '') => shell(`${variables} node "${main}" skill probe --dir "${pack}" || true`);
  const [strange, trusted] = await Promise.all([probe(), probe('NODE_EXTRA_CA_CERTS=cert.pem')]);
  expect(strange.stdout).toMatch(/^FAIL.*SELF_SIGNED/);
  expect(trusted.stdout).toMatch(/^ok/);
});

test('a pack is not installed on a no, nor with another hash', async () => {
  const install = (...more: string[]) =>
    deskhand('pack', 'install', 'examples/parking', '--dir', 'their-skills', ...more);
  expect(await Promise.all([install(), install('--yes', '--sha256', '00')])).toMatchObject([
    { code: 1, installed: false },
    { code: 2, error: expect.stringContaining('Nothing was installed') },
  ]);
});
