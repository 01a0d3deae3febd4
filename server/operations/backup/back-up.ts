import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';

import type { Db } from 'mongodb';

import { readFormat } from '../../desk/format/stored-format.ts';
import { SetupError } from '../../platform/errors.ts';
import { release } from '../release.ts';
import { archiveLayout, encodePart } from './archive.ts';
import { copyDatabase } from './copy.ts';

/** Copies a desk, running or not. Nothing appears at `path` until all of it is on the disk. Gives the file's size. */
export async function backUp(db: Db, path: string, signal?: AbortSignal): Promise<number> {
  const format = await readFormat(db);
  if (format === undefined) throw new SetupError('This database holds no desk. Check DATA_DIR or MONGODB_URI.');

  const opening = { kind: 'deskhand backup', layout: archiveLayout, format, release } as const;
  async function* bytes() {
    yield encodePart({ heading: opening, records: [] });
    for await (const part of copyDatabase(db)) yield encodePart(part);
    if ((await readFormat(db)) !== format)
      throw new SetupError('The desk was upgraded during the backup. Take it again.');
  }

  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await pipeline(
      bytes,
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 }),
      createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }),
      { signal },
    );
    await rename(draft, path);
    return (await stat(path)).size;
  } finally {
    await rm(draft, { force: true });
  }
}
