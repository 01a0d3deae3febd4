// This runs the built command, with its embedded database. `npm test` builds it first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import request from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { cacheDir, packagePath } from '../../../server/platform/paths.ts';
import { scratchFolders } from '../../support/chat.ts';
import { clientOf, patiently } from '../../support/server.ts';

const cwd = scratchFolders()({ 'network.log': '' });

test('a server with default settings connects to its own database and to nothing else', async () => {
  const { PATH, HOME, XDG_CACHE_HOME, LOCALAPPDATA, SystemRoot } = process.env;
  const env = {
    ...{ PATH, HOME, XDG_CACHE_HOME, LOCALAPPDATA, SystemRoot },
    PORT: '0',
    // A first start downloads it, as the manual says.
    ...(!existsSync(join(cacheDir, 'encoder')) && { ENCODER_DIR: 'off' }),
    NETWORK_LOG: join(cwd, 'network.log'),
    NODE_OPTIONS: `--require ${JSON.stringify(packagePath('test/operations/privacy/watch-network.cjs'))}`,
  };
  const child = spawn(process.execPath, [packagePath('dist/server/cli/main.js'), 'start'], { cwd, env });
  const exited = once(child, 'exit');
  onTestFinished(async () => void (child.kill() && (await exited)));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, patiently).toContain('/join/');

  const [, url, token] = /(http\S+)\/join\/(\S+)/.exec(output);
  const ada = { name: 'Ada', email: 'ada@example.com', password: 'her first password' };
  const operator = clientOf(url, (await request(url).post(`/api/invitations/${token}`).send(ada).expect(200)).body);
  await operator.say('My laptop will not turn on');
  await operator.post('/api/drafts/run').expect(200);
  for (const path of ['/', '/api/me/export', '/api/skill-health']) await operator.get(path).expect(200);
  const databasePort = /"port":(\d+)/.exec(readFileSync(join(cwd, 'data/desk/mongod.log'), 'utf8'))[1];
  child.kill();
  await exited;

  const places = readFileSync(env.NETWORK_LOG, 'utf8').trim().split('\n');
  expect(new Set(places.filter((place) => place !== '127.0.0.1'))).toEqual(new Set([`127.0.0.1:${databasePort}`]));
});
