// A backup is a gzipped run of BSON documents: a heading, the records that it announces, the next heading, and so on.
// gzip's checksum covers every byte.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

import { BSON, type CreateCollectionOptions, type Document, type IndexDescription } from 'mongodb';

import { dataFormat } from '../../desk/format/stored-format.ts';
import { SetupError } from '../../platform/errors.ts';

export const archiveLayout = 1;

export type Heading =
  | { kind: 'deskhand backup'; layout: number; format: number; release: string }
  | { kind: 'collection'; collection: string; options: CreateCollectionOptions }
  | { kind: 'records'; collection: string }
  /** Its first record is `{ ids }`. The others take the place of those ids, of which some may be gone. */
  | { kind: 'corrections'; collection: string }
  | { kind: 'indexes'; collection: string; indexes: IndexDescription[] }
  | { kind: 'end'; takenAt: Date };

export interface Part {
  heading: Heading;
  records: Uint8Array[];
}

/** Keeps each number's BSON type. */
export const exactly = { promoteValues: false, bsonRegExp: true };

export const decodeRecord = (record: Uint8Array): Document => BSON.deserialize(record, exactly);

export const encodePart = ({ heading, records }: Part) =>
  Buffer.concat([BSON.serialize({ ...heading, count: records.length }), ...records]);

/** Throws, at the latest after the last part, unless the file is a whole backup that this release can use. */
export async function* readArchive(path: string): AsyncGenerator<Part> {
  const bytes = pipeline(createReadStream(path), createGunzip({ chunkSize: 256 * 1024 }), () => {});
  let last: Heading | undefined;
  try {
    for await (const part of partsOf(bytes)) {
      if (!last) checkOpening(part.heading);
      last = part.heading;
      yield part;
    }
    if (last?.kind !== 'end') throw new Error('it has no end');
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(`${path} cannot be read as a whole backup from \`deskhand backup\`. (${cause})`);
  }
}

function checkOpening(heading: Heading) {
  if (heading.kind !== 'deskhand backup') throw new Error('it starts with something else');
  if (heading.layout > archiveLayout || heading.format > dataFormat) {
    throw new SetupError(`This backup is in a newer format, of Deskhand ${heading.release}. Upgrade Deskhand first.`);
  }
}

async function* partsOf(bytes: AsyncIterable<Buffer>): AsyncGenerator<Part> {
  let part: (Part & { heading: { count: number } }) | undefined;
  let unread = Buffer.alloc(0);
  for await (const chunk of bytes) {
    unread = Buffer.concat([unread, chunk]);
    for (let size = wholeSize(unread); size; size = wholeSize(unread)) {
      const document = unread.subarray(0, size);
      unread = unread.subarray(size);
      if (part) part.records.push(document);
      else part = { heading: BSON.deserialize(document) as Heading & { count: number }, records: [] };
      if (part.records.length < part.heading.count) continue;
      yield part;
      part = undefined;
    }
  }
}

const documentBytes = { least: 5, most: 17 * 1024 * 1024 };

/** The size of the first document, once all of it is there. */
function wholeSize(bytes: Buffer) {
  if (bytes.length < documentBytes.least) return undefined;
  const size = bytes.readInt32LE();
  if (size < documentBytes.least || size > documentBytes.most) throw new Error('a record has an impossible size');
  return size <= bytes.length ? size : undefined;
}
