import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openEncoder } from '../../server/platform/encoder/encoder.ts';
import { createRouter } from '../../server/router/router.ts';
import { skill, smallPack } from './small-pack.ts';

const ask = (router, text) => router.route({ text, role: 'employee', hasTicket: false });

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-router-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe('a pack of another trade', async () => {
  const router = await createRouter(smallPack);

  it('is routed from its examples alone', async () => {
    const text = 'could you send the payslip for June';
    const route = await ask(router, text);
    expect(route).toMatchObject({ kind: 'plan', requests: [{ skill: 'send_payslip', text }], stage: 'classifier' });
    expect(route.candidates.map((each) => each.skill)).toHaveLength(4);
    expect(await ask(router, 'hello, good morning')).toMatchObject({ kind: 'none', reason: 'small_talk' });
  });

  it('reaches a skill that has only a trigger, which decides when its slot is there', async () => {
    expect(await ask(router, 'timesheet for last week')).toMatchObject({
      requests: [{ skill: 'report_hours' }],
      stage: 'rules',
    });
    expect((await ask(router, 'timesheet')).stage).toBe('classifier');
  });

  it.each([
    ['I want a sabbatical', 'rules'],
    ['I want a day off, not a sabbatical', 'classifier'],
    ['I want a day off under the sabbatical policy', 'classifier'],
    ['send a copy of my payslip before my sabbatical', 'classifier'],
  ])('decides "%s" by %s', async (text, stage) => {
    expect((await ask(router, text)).stage).toBe(stage);
  });

  it('sends a known combination straight to a plan', async () => {
    const { requests, stage } = await ask(router, 'Desk and payslip, please');
    expect([stage, ...requests.map((each) => each.skill)]).toEqual(['rules', 'book_desk', 'send_payslip']);
  });

  it('runs nothing for words that it has never seen', async () => {
    expect((await ask(router, 'zqxj wvkq 鑫')).kind).not.toBe('plan');
  });
});

it('runs nothing when there is nothing to learn from', async () => {
  const router = await createRouter({ skills: [], noSkill: {}, combinations: [] });
  expect(await ask(router, 'hello')).toMatchObject({ kind: 'none', candidates: [] });
});

it('trains the same router from the same pack, in any order and after any other', async () => {
  const cacheDir = scratchFolder();
  const formerly = [skill('book_desk', ['a seat please', 'reserve a desk']), skill('order_lunch', ['order lunch'])];
  await createRouter({ ...smallPack, skills: formerly }, { cacheDir });
  const reversed = { ...smallPack, skills: smallPack.skills.toReversed() };
  const [one, other] = await Promise.all([createRouter(smallPack), createRouter(reversed, { cacheDir })]);
  expect(await ask(one, 'a desk for my day off')).toEqual(await ask(other, 'a desk for my day off'));
});

it('loads a trained router, and trains again when the pack changes or the file is damaged', async () => {
  const cacheDir = scratchFolder();
  const files = () => readdirSync(join(cacheDir, 'routers')).map((name) => join(cacheDir, 'routers', name));
  const expected = await ask(await createRouter(smallPack, { cacheDir }), 'a desk please');
  const [file] = files();
  const writtenAt = statSync(file).mtimeMs;

  expect(await ask(await createRouter(smallPack, { cacheDir }), 'a desk please')).toEqual(expected);
  expect(statSync(file).mtimeMs).toBe(writtenAt);

  writeFileSync(file, 'cut short');
  expect(await ask(await createRouter(smallPack, { cacheDir }), 'a desk please')).toEqual(expected);

  const skills = [...smallPack.skills, skill('order_lunch', ['order lunch', 'get me a sandwich'])];
  const grown = await createRouter({ ...smallPack, skills }, { cacheDir });
  expect((await ask(grown, 'order a sandwich')).requests[0].skill).toBe('order_lunch');
  expect(files()).toHaveLength(2);
});

/** Gives every text a vector from its length, and notes what it was asked in bulk. */
function plainEncoder() {
  const vectorOf = (text) => Float32Array.from({ length: 8 }, (_, at) => Math.sin(at * text.length) / 2);
  const asked = [];
  async function encodeAll(texts) {
    asked.push(...texts);
    return new Map(texts.map((text) => [text, vectorOf(text)]));
  }
  return { id: 'plain', asked, encodeAll, encode: async (text) => vectorOf(text) };
}

it('encodes only the new examples when a card changes', async () => {
  const options = { encoder: plainEncoder(), cacheDir: scratchFolder() };
  await (await createRouter(smallPack, options)).trained;
  options.encoder.asked.length = 0;
  const [first, ...rest] = smallPack.skills;
  const edited = { ...first, examples: { en: [...first.examples.en, 'a week away in June'] } };
  await (await createRouter({ ...smallPack, skills: [edited, ...rest] }, options)).trained;
  expect(options.encoder.asked).toEqual(['a week away in June']);
});

it('asks about a message in doubt when the encoder is full, and still runs a clear one', async () => {
  const encoder = plainEncoder();
  const router = await createRouter(smallPack, { encoder });
  await router.trained;
  const doubtful = 'I need a desk payslip';
  expect(await ask(router, doubtful)).toMatchObject({ kind: 'plan', usedEncoder: true });

  encoder.encode = async () => undefined;
  const { kind, options } = await ask(router, doubtful);
  expect([kind, ...options.slice(0, 2).sort()]).toEqual(['unsure', 'book_desk', 'send_payslip']);
  expect((await ask(router, 'send my payslip')).kind).toBe('plan');
});

it('reports an encoder that cannot load, and routes without it', async () => {
  const encoder = openEncoder(scratchFolder());
  onTestFinished(() => encoder.close());
  const errors = [];
  const router = await createRouter(smallPack, { encoder, onError: (error) => errors.push(error.message) });
  await router.trained;
  expect(errors).toEqual([expect.stringContaining('tokenizer.json')]);
  expect(await ask(router, 'reserve me a desk')).toMatchObject({ kind: 'plan', usedEncoder: false });
});
