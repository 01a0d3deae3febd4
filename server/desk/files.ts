import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { mongo } from 'mongoose';
import { Refusal } from '../platform/errors.ts';
import { limits } from '../protocol/basics.ts';
import type { FileRef } from '../protocol/tickets.ts';
import { audited } from './audit.ts';
import type { Actor } from './change.ts';
import { commit } from './commit.ts';
import type { Desk } from './desk.ts';
import { wasSentToHandlers } from './handoffs/store.ts';
import { fileBucket } from './models.ts';
import { ownsFile, visibleTickets } from './policy.ts';
import { type FileRecord, toObjectId } from './records.ts';

const bucketOf = ({ connection }: Desk) =>
  new mongo.GridFSBucket(connection.getClient().db(connection.name), { bucketName: fileBucket });

/** As on most file systems. A much longer name would not fit in the header of its own download. */
const longestName = 255;

const noSuchFile = () =>
  new Refusal('not_found', { en: 'There is no such file that you can use.', zh: '没有找到你能使用的这个文件。' });

function toFileRef({ _id, filename, length, metadata }: FileRecord): FileRef {
  return { id: String(_id), name: filename, size: length, type: metadata.type };
}

/** Stores an upload, which is its uploader's alone until it is attached. A broken or oversized one leaves nothing. */
export async function saveFile(
  desk: Desk,
  actor: Actor,
  { name, type, stream }: { name: string; type: string; stream: Readable },
): Promise<FileRef> {
  if (name.length > longestName) {
    throw new Refusal('invalid', {
      en: `A file's name can have ${longestName} characters at most.`,
      zh: `文件名不能超过 ${longestName} 个字符。`,
    });
  }
  const metadata: FileRecord['metadata'] = { type, uploaderId: actor.person.id, tickets: [] };
  const bucket = bucketOf(desk);
  const upload = bucket.openUploadStream(name, { metadata });
  // Aborting an upload misses the chunks still on their way, so a failed one is finished and then deleted.
  let failure: unknown;
  async function* untilFailure() {
    try {
      yield* withinLimit(stream);
    } catch (error) {
      failure = error;
    }
  }
  await pipeline(untilFailure, upload);
  if (failure) {
    await bucket.delete(upload.id);
    throw failure;
  }
  const file = toFileRef({ _id: upload.id, filename: name, length: upload.length, metadata });
  await commit(desk, [audited(desk, actor, { action: 'saveFile', values: file }, file)]);
  return file;
}

async function* withinLimit(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limits.fileBytes) {
      const megabytes = limits.fileBytes / 2 ** 20;
      throw new Refusal('too_large', {
        en: `A file can be ${megabytes} MB at most.`,
        zh: `文件不能超过 ${megabytes} MB。`,
      });
    }
    yield chunk;
  }
}

/** The actor's own uploads, or for staff those sent in a hand-off, in the order given. */
export async function describeFiles(desk: Desk, { person }: Actor, ids: string[]): Promise<FileRef[]> {
  if (ids.length === 0) return [];
  const files = await desk.models.files.find({ _id: { $in: ids.flatMap((id) => toObjectId(id) ?? []) } }).lean();
  const describe = async (id: string) => {
    const file = files.find(({ _id }) => String(_id) === id);
    if (!file || !(ownsFile(person, file) || (await wasSentToHandlers(desk, person, id)))) throw noSuchFile();
    return toFileRef(file);
  };
  return Promise.all([...new Set(ids)].map(describe));
}

export async function openFile(
  desk: Desk,
  { person }: Actor,
  id: string,
): Promise<{ file: FileRef; stream: Readable }> {
  const file = await desk.models.files.findById(toObjectId(id)).orFail(noSuchFile).lean();
  const mayOpen =
    ownsFile(person, file) ||
    (await wasSentToHandlers(desk, person, id)) ||
    (await desk.models.tickets.exists({ _id: { $in: file.metadata.tickets }, ...visibleTickets(person) }));
  if (!mayOpen) throw noSuchFile();
  return { file: toFileRef(file), stream: streamOf(desk, file) };
}

export const streamOf = (desk: Desk, { _id }: FileRecord): Readable => bucketOf(desk).openDownloadStream(_id);

/** The bytes go first. GridFS's own order would leave them with no record, if the server stopped in between. */
export async function deleteFiles({ connection, models }: Desk, files: Pick<FileRecord, '_id'>[]): Promise<void> {
  for (const { _id } of files) {
    await connection.collection(`${fileBucket}.chunks`).deleteMany({ files_id: _id });
    await models.files.deleteOne({ _id });
  }
}
