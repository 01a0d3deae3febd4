import { afterAll, expect, test } from 'vitest';
import { type HttpCaller, ownTools } from '../../../server/executor/own-tools.ts';
import { SandboxPool } from '../../../server/executor/sandbox/pool.ts';
import type { ToolContext } from '../../../server/tools/tool.ts';

const pool = new SandboxPool();
afterAll(() => pool.close());

const asked: unknown[] = [];
const echo: HttpCaller = () => async (_, args) => ({ status: asked.push(args) && 200, body: args });
const toolsOf = ownTools(echo, pool);
const http = { look: { url: 'https://api.test/{n}' }, order: { method: 'POST' as const, url: 'https://api.test' } };

async function run(body: string, args = {}, name = 'sums') {
  const code = `let calls = 0;\nexport async function it(args, { http }) {\n${body}\n}`;
  const skill = { name, version: '1.0.0', title: { en: '', zh: '' }, permissions: {}, http, code };
  return (
    await toolsOf(skill)
      .get('run.it')
      ?.run({} as ToolContext, args)
  )?.result;
}

test('no thread exists until code is run, and then one serves call after call', async () => {
  expect(pool.threads).toBe(0);
  const args = { months: [3n], who: '李娜 😀' };
  expect(await run('return { price: args.months[0] * 40, who: args.who }', args)).toEqual({
    price: 120,
    who: args.who,
  });
  expect(await run('')).toBeNull();
  expect(pool.threads).toBe(1);
});

test('a call leaves nothing for the next', async () => {
  const body = 'globalThis.seen = (globalThis.seen ?? 0) + 1; return [++calls, seen]';
  expect([await run(body), await run(body)]).toEqual(Array(2).fill([1, 1]));
});

test('code may use most of its memory', async () => {
  expect(await run('return new Uint8Array(20 << 20).fill(1).length')).toBe(20 << 20);
});

test('code has no files, network or environment', async () => {
  const kinds = 'return [typeof process, typeof require, typeof fetch, typeof std, typeof os, typeof WebAssembly]';
  expect(await run(kinds)).toEqual(Array(6).fill('undefined'));
  await expect(run("await import('node:fs')")).rejects.toThrow('cannot import node:fs');
});

test("code may make the card's reads, each once and five at most, and not its writes", async () => {
  const body = `const [a, b] = await Promise.all([http.look({ n: 1 }), http.look({ n: 2 })]);
    return [(await http.look({ n: a.body.n + b.body.n })).body, Object.keys(http)]`;
  expect(await run(body)).toEqual([{ n: 3 }, ['look']]);
  expect(asked).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
  await expect(run('for (let n = 0; ; n++) await http.look({ n })')).rejects.toThrow('more than 5 HTTP calls');
  await expect(run('await http.look({})')).rejects.toThrow('n is missing');
});

test.each([
  ['an error', "throw new Error('no such lot')", 'no such lot (run.js:3)'],
  ['a syntax error', 'return (', 'run.js:4'],
  ['endless recursion', 'const dive = () => dive() + 1; dive()', /stack/],
  ['a promise that nothing settles', 'await new Promise(() => {})', 'can never happen'],
  ['a huge result', "return 'x'.repeat(300000)", 'returned more than'],
  ['large buffers', 'const all = []; for (;;) all.push(new ArrayBuffer(1 << 20))', 'more than 32 MB'],
  ['small objects', 'let all; for (;;) all = { all }', /more than (32 MB|1000 ms)/],
  ['deep data for a built-in', "JSON.parse('['.repeat(500000))", /stack/],
])('%s fails that call alone', async (_, body, message) => {
  await expect(run(body)).rejects.toThrow(message);
  expect(await run('return 1')).toBe(1);
});

test('endless loops are stopped, even inside a built-in, while another skill goes on', async () => {
  const ended: string[] = [];
  const stuck = ['for (;;);', 'const all = Array(200000).fill(1); for (;;) all.sort()'].map((body) =>
    run(body, {}, 'stuck').catch((error) => ended.push(error.message)),
  );
  ended.push(String(await run("return 'fine'")));
  await Promise.all(stuck);
  expect(ended.toSorted()).toEqual(['fine', 'ran for more than 1000 ms', 'ran for more than 1000 ms']);
  expect(ended.at(-1)).not.toBe('fine');
  expect(await run('return 1', {}, 'stuck')).toBe(1);
});
