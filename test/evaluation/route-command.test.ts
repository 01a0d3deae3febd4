import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/platform/paths.ts';

const route = (input: string) =>
  spawnSync(process.execPath, [packagePath('dist/server/cli/main.js'), 'route', '-'], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ENCODER_DIR: 'off', OPENAI_MODEL: '' },
  });

test('route prints one line for each case, and nothing else', () => {
  const { stdout, status } = route('{"id":"a","text":"any news on #1042?"}\r\n\r\n{"id":"b","text":"hello"}');
  expect(status).toBe(0);
  expect(stdout.trimEnd().split('\n')).toEqual([
    '{"id":"a","skills":["query_ticket_status"],"slots":{"ticket_id":"IT-1042"},"stage":"rules","asked":false}',
    '{"id":"b","skills":[],"slots":{},"stage":"rules","asked":false}',
  ]);
});

test('route prints no line when a case cannot be read', () => {
  expect(route('{"text":"hello"}\n{"id":2}')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'standard input:2: text: is missing\n',
  });
});
