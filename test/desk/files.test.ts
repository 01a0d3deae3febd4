import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { describeFiles, openFile, saveFile } from '../../server/desk/files.ts';
import { attachFiles } from '../../server/desk/tickets/commands.ts';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { limits } from '../../server/protocol/basics.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise, upload } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, other, sam] = [await hire('employee'), await hire('employee'), await hire('handler')];
const notFound = { code: 'not_found' };

it.each([
  ['报错截图 (1).png', 600_000],
  ['Größe, 50%.log', 0],
])('keeps the name and bytes of %s', async (name, size) => {
  const bytes = randomBytes(size);
  const saved = await upload(emma, name, bytes);
  const { key } = await raise(emma, { files: [saved.id] });
  const { file, stream } = await openFile(desk, sam, saved.id);

  expect(file).toEqual({ ...saved, name, size });
  expect((await buffer(stream)).equals(bytes)).toBe(true);
  expect((await getTicketDetail(desk, emma, key)).files).toEqual([file]);
});

it("is its uploader's until attached, and then follows the ticket", async () => {
  const [{ id }, { key }] = [await upload(sam), await raise(emma)];
  await expect(openFile(desk, emma, id)).rejects.toMatchObject(notFound);
  await expect(run(emma, attachFiles, { key, files: [id] })).rejects.toMatchObject(notFound);

  await run(sam, attachFiles, { key, files: [id, id] });
  expect((await openFile(desk, emma, id)).file.id).toBe(id);
  await expect(openFile(desk, other, id)).rejects.toMatchObject(notFound);
  await expect(run(sam, attachFiles, { key, files: [id] })).rejects.toThrow('already attached');
});

it('does not know a malformed id', async () => {
  await expect(openFile(desk, sam, 'nonsense')).rejects.toMatchObject(notFound);
  await expect(describeFiles(desk, sam, ['nonsense'])).rejects.toMatchObject(notFound);
});

async function* brokenUpload() {
  yield Buffer.alloc(1_000_000);
  yield Buffer.alloc(1_000_000);
  throw new Error('connection lost');
}

it.each([
  ['connection lost', brokenUpload],
  ['25 MB at most', () => [Buffer.alloc(1_000_000), Buffer.alloc(limits.fileBytes)]],
])('leaves nothing behind after "%s"', async (message, chunks) => {
  const stored = () =>
    Promise.all(['files', 'chunks'].map((part) => desk.connection.collection(`attachments.${part}`).countDocuments()));
  const before = await stored();
  const saving = saveFile(desk, emma, { name: 'big.log', type: 'text/plain', stream: Readable.from(chunks()) });
  await expect(saving).rejects.toThrow(message);
  expect(await stored()).toEqual(before);
});
