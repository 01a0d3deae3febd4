import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { parseCases, readCases } from '../../server/evaluation/cases/read.ts';

const folder = mkdtempSync(join(tmpdir(), 'deskhand-cases-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes: string | Buffer) {
  const file = join(folder, 'cases.jsonl');
  writeFileSync(file, bytes);
  return file;
}

test('a file saved on Windows reads like a clean one, and absent fields take their defaults', async () => {
  const file = saved(
    '\uFEFF{"Text":"hi","role":"Handler ","tags":["Edge"]}\r\n \r\n{"text":"打印机坏了","now":null}\r\n',
  );
  expect(await readCases(file)).toMatchObject([
    { id: 'line-1', text: 'hi', role: 'handler', tags: ['edge'], lang: 'en' },
    { id: 'line-3', role: 'employee', tags: [], lang: 'zh', now: new Date('2027-03-17T10:00:00Z') },
  ]);
});

test('a time with no zone is in UTC', () => {
  expect(parseCases('{"text":"hi","now":"2027-01-05 23:30"}', 'f')[0]?.now).toEqual(new Date('2027-01-05T23:30Z'));
});

test.each([
  ['{"text":"hi",}', /^f:2: is not JSON/],
  ['[{"text":"hi"}]', /^f:2: must be one object/],
  ['{"id":"a"}', /^f:2: text: is missing/],
  ['{"text":"hi","role":"boss"}', /^f:2: role: must be one of: employee/],
  ['{"text":"hi","now":"01/02/2027"}', /^f:2: now: must be a time in ISO 8601/],
  ['{"text":"hi","expect":{"skill":[]}}', /^f:2: expect.skill: unknown field/],
  [`{"text":"${'a'.repeat(20_001)}"}`, /^f:2: text: .*20000/],
])('bad line %# is named with its cause', (line, message) => {
  expect(() => parseCases(`{"text":"fine"}\n${line}`, 'f')).toThrow(message);
});

test('a file that is one JSON list gets one message', () => {
  expect(() => parseCases('[\n{"text":"hi"}\n]', 'f')).toThrow(/^f:1: is a JSON list[^\n]*$/);
});

test('a case that is to be scored needs a label', () => {
  expect(() => parseCases('{"text":"hi"}', 'f', { labelled: true })).toThrow(/f:1: expect: needs/);
});

test('a file in another encoding, or none, is refused by name', async () => {
  await expect(readCases(saved(Buffer.from('\uFEFF{"text":"hi"}', 'utf16le')))).rejects.toThrow(/jsonl is not UTF-8/);
  await expect(readCases(join(folder, 'gone.jsonl'))).rejects.toThrow(/gone.jsonl cannot be read/);
});

test('any text comes through unchanged and in order, whatever ends the lines', () => {
  const texts = fc.array(fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(texts, fc.constantFrom('\n', '\r\n', '\r', '\n\n'), (all, end) => {
      const source = all.map((text) => JSON.stringify({ text })).join(end);
      expect(parseCases(source, 'f').map(({ text }) => text)).toEqual(all);
    }),
    { seed: 1, numRuns: 50 },
  );
});
