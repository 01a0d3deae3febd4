import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { installEncoder, openEncoder } from '../../server/platform/encoder/encoder.ts';
import { loadTokenizer } from '../../server/platform/encoder/tokenizer.ts';
import { createRouter } from '../../server/router/router.ts';
import { smallPack } from './small-pack.ts';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-encoder-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it.each([
  [200, 'SHA-256'],
  [404, 'answered 404'],
])('keeps nothing from a hub that answers %i with the wrong file, and says why', async (status, cause) => {
  const hub = createServer((_request, response) => response.writeHead(status).end('not a model'));
  await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => hub.close());
  const folder = scratchFolder();

  const { reason } = await installEncoder({ folder, endpoint: `http://127.0.0.1:${hub.address().port}/` });
  expect(reason).toContain(cause);
  expect(reason).toContain('HF_ENDPOINT');
  expect(readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())).toEqual([]);
});

const { folder } = await installEncoder();

// Deskhand also runs, and is also tested, where the model cannot be had.
describe.skipIf(!folder)('the real encoder', () => {
  const encoder = folder && openEncoder(folder);
  afterAll(() => encoder.close());

  it('carries a meaning across languages, and is asked only when the words do not settle it', async () => {
    const router = await createRouter(smallPack, { encoder });
    await router.trained;
    const ask = (text) => router.route({ text, role: 'employee', hasTicket: false });
    const chinese = await ask('下周我想休假');
    expect([chinese.candidates[0].skill, chinese.usedEncoder]).toEqual(['book_leave', true]);
    expect((await ask('send my payslip')).usedEncoder).toBe(false);
  });

  it('makes each vector once, and the same as for a live message', async () => {
    const cacheDir = scratchFolder();
    const made = await encoder.encodeAll(['a red door', 'x '.repeat(5_000)], { cacheDir });
    expect(made.get('a red door')).toEqual(await encoder.encode('a red door'));

    const withoutModel = openEncoder(scratchFolder());
    onTestFinished(() => withoutModel.close());
    expect(await withoutModel.encodeAll([...made.keys()], { cacheDir })).toEqual(made);
  });

  it('makes the same vectors on spare cores', async () => {
    const texts = ['a red door', 'a blue window', '一扇门', 'the roof'];
    expect(await encoder.encodeAll(texts, { usesSpareCores: true })).toEqual(await encoder.encodeAll(texts));
  });

  it('cuts a text into the same tokens as the library with its whole vocabulary', async () => {
    const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const whole = new Tokenizer(json('tokenizer.json'), json('tokenizer_config.json'));
    const tokenize = await loadTokenizer(folder);
    for (const text of [
      '',
      'My VPN  drops\tevery 10 min!',
      '打印机ＩＴ－１０４２坏了',
      'naïve 😀𠮷\ud800 ①',
      'a'.repeat(80),
    ]) {
      expect(tokenize(text)).toEqual(whole.encode(text).ids);
    }
  });

  it('lets a live message pass background work, which can be stopped', async () => {
    const stop = new AbortController();
    const texts = Array.from({ length: 5_000 }, (_, at) => `example ${at}`);
    const background = encoder.encodeAll(texts, { signal: stop.signal });
    expect(await encoder.encode('hello')).toHaveLength(1_152);
    stop.abort();
    await expect(background).rejects.toThrow('aborted');
  });

  it('lets a crowd wait, and turns away only what is past its limit', async () => {
    const vectors = await Promise.all(Array.from({ length: 270 }, () => encoder.encode('')));
    expect(vectors[200]).toBeDefined();
    expect(vectors.at(-1)).toBeUndefined();
  });
});
