// Tarballs are read into memory and never unpacked, so no entry can touch the disk.
import { readFileSync, statSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Header, Parser, Pax, type ReadEntry } from 'tar';
import { SetupError } from '../../platform/errors.ts';
import {
  isLeftOut,
  limitCounter,
  notPlainFile,
  type PackFiles,
  packLimits,
  tooLarge,
} from '../../registry/pack-files.ts';

/** Room for the headers too. */
const mostBytes = 2 * packLimits.megabytes * 2 ** 20;
const blockBytes = 512;

export function readTarball(file: string): PackFiles {
  const files: PackFiles = new Map();
  const count = limitCounter();

  function take(entry: ReadEntry) {
    const parts = entry.path.split('/').filter((part) => part !== '' && part !== '.');
    if (entry.path.startsWith('/') || parts.includes('..')) {
      throw new SetupError(`${JSON.stringify(entry.path)} leads out of the pack, so the tarball is refused.`);
    }
    if (entry.type === 'Directory' || parts.some(isLeftOut)) return void entry.resume();
    if (entry.type !== 'File') throw notPlainFile(entry.path);
    const path = parts.join('/').normalize();
    if (files.has(path)) throw new SetupError(`${JSON.stringify(path)} is in the tarball twice.`);
    count(entry.size);
    const chunks: Buffer[] = [];
    entry.on('end', () => files.set(path, Buffer.concat(chunks))).on('data', (chunk) => chunks.push(chunk));
  }

  const parser = new Parser({ strict: true, onReadEntry: take })
    .on('ignoredEntry', ({ path }: ReadEntry) => {
      throw notPlainFile(path);
    })
    .on('error', (error: Error) => {
      throw notTarball(file, error.message);
    });
  parser.end(inflate(file));
  return files;
}

const notTarball = (file: string, reason: string) =>
  new SetupError(`${file} cannot be read as a .tgz or .tar file (${reason}). Unpack it, and give the folder.`);

const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The parser would inflate it too, but with no limit. */
function inflate(file: string): Buffer {
  if (statSync(file).size > mostBytes) throw tooLarge();
  let bytes = readFileSync(file);
  try {
    if (isGzip(bytes)) bytes = gunzipSync(bytes, { maxOutputLength: mostBytes });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : notTarball(file, 'it is damaged or cut short');
  }
  if (isGzip(bytes)) throw notTarball(file, 'it is compressed twice');
  return bytes;
}

/** With no times or owners, so that the same pack always makes the same tarball. */
export function tarballOf(name: string, files: PackFiles): Buffer {
  const blocks = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([inner, content]) => {
      const path = `${name}/${inner}`;
      const header = new Header({ path, type: 'File', size: content.length, mode: 0o644, mtime: new Date(0) });
      const block = Buffer.alloc(blockBytes);
      const longPath = header.encode(block) ? [new Pax({ path }).encode()] : [];
      return [...longPath, block, content, Buffer.alloc((blockBytes - (content.length % blockBytes)) % blockBytes)];
    });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * blockBytes)]));
}
