import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { expect, onTestFinished, test } from 'vitest';

import { packagePath } from '../../server/platform/paths.ts';

/** A clone with our set-up scripts, a server of one file, and a lock that asks for nothing. */
function tinyClone() {
  const cwd = mkdtempSync(join(tmpdir(), 'deskhand-clone-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of ['scripts/setup', 'package.json', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(packagePath(path), join(cwd, path), { recursive: true });
  }
  symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'package-lock.json'), '{"packages":{}}');
  mkdirSync(join(cwd, 'server/cli'), { recursive: true });
  return {
    cwd,
    write: (source: string) => writeFileSync(join(cwd, 'server/cli/main.ts'), source),
    run: () => promisify(execFile)(process.execPath, ['scripts/setup/run.mjs', 'deskhand', 'route', 'a b'], { cwd }),
  };
}

test('builds once for each change, and leaves standard output to the command', async () => {
  const { write, run } = tinyClone();
  write('console.log(process.argv.slice(2).join("|") satisfies string);');
  const together = await Promise.all([run(), run()]);
  expect(together.map(({ stdout }) => stdout)).toEqual(['route|a b\n', 'route|a b\n']);
  expect(together.filter(({ stderr }) => stderr.includes('Building'))).toHaveLength(1);
  expect(await run()).toEqual({ stdout: 'route|a b\n', stderr: '' });

  write('console.log("changed"); process.exitCode = 3;');
  await expect(run()).rejects.toMatchObject({ code: 3, stdout: 'changed\n' });

  write('console.log(');
  await expect(run()).rejects.toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('server failed') });
  write('console.log("mended");');
  expect((await run()).stdout).toBe('mended\n');
});

test('a command is told to stop when npm is killed', async () => {
  const { cwd, write } = tinyClone();
  write(`
    const busy = setTimeout(() => {}, 60_000);
    process.on('SIGTERM', () => { console.log('stopping'); clearTimeout(busy); });
    console.log('running');`);
  const npm = spawn('npm', ['run', '--silent', 'deskhand'], { cwd });
  await once(npm.stdout, 'data');
  npm.kill('SIGKILL');
  expect(String(await once(npm.stdout, 'data'))).toBe('stopping\n');
});

test("npm's prepare builds nothing after an install in a clone", async () => {
  const { cwd } = tinyClone();
  const env = { npm_command: 'ci', INIT_CWD: cwd };
  await promisify(execFile)(process.execPath, ['scripts/setup/run.mjs', 'package'], { cwd, env });
  expect(existsSync(join(cwd, 'dist'))).toBe(false);
});
