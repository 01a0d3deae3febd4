// A pack as bytes, and the pin with which an installed pack is held to the bytes that were agreed to.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Type, { type Static } from 'typebox';
import { SetupError } from '../platform/errors.ts';
import { type Problem, problemWithFile, readYamlFile } from './yaml-file.ts';

/** Content by path, with `/` between folders. */
export type PackFiles = Map<string, Buffer>;

export const packLimits = { files: 2_000, megabytes: 20 };
export const pinFile = '.pin.json';

const Pin = Type.Object({
  sha256: Type.String(),
  source: Type.String(),
  installedAt: Type.String(),
  files: Type.Record(Type.String(), Type.String()),
});
export type Pin = Static<typeof Pin>;

/** Such as .env and .git, and what archivers and file managers leave about. */
export const isLeftOut = (name: string) =>
  name.startsWith('.') || ['node_modules', '__MACOSX', 'Thumbs.db', 'desktop.ini'].includes(name);

export const notPlainFile = (path: string) =>
  new SetupError(`${JSON.stringify(path)} is a link or a special file. A pack holds only plain files and folders.`);

/** Gives a function to call with each file's size, before the file is read. */
export function limitCounter(): (size: number) => void {
  let [files, bytes] = [0, 0];
  return (size) => {
    files += 1;
    bytes += size;
    if (files > packLimits.files || bytes > packLimits.megabytes * 2 ** 20) throw tooLarge();
  };
}

export const tooLarge = () =>
  new SetupError(
    `A pack may hold at most ${packLimits.files} files and ${packLimits.megabytes} MB. This one is larger.`,
  );

export function readPackFolder(folder: string): PackFiles {
  const files: PackFiles = new Map();
  const count = limitCounter();
  function readUnder(prefix: string) {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (isLeftOut(entry.name)) continue;
      if (entry.isDirectory()) readUnder(`${path}/`);
      else if (!entry.isFile()) throw notPlainFile(path);
      else {
        count(statSync(join(folder, path)).size);
        files.set(path.normalize(), readFileSync(join(folder, path)));
      }
    }
  }
  readUnder('');
  return files;
}

const sha256 = (content: Buffer | string) => createHash('sha256').update(content).digest('hex');

/** It depends on paths and contents alone, so a folder and any tarball of it have the same hash. */
export function hashPack(files: PackFiles): Pick<Pin, 'sha256' | 'files'> {
  const hashes = [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, bytes]) => [path, sha256(bytes)]);
  return {
    sha256: sha256(hashes.map(([path, hash]) => `${hash}  ${path}\n`).join('')),
    files: Object.fromEntries(hashes),
  };
}

/** Undefined for a pack that was not installed, but written or copied in place. `changes` is empty while it is intact. */
export function checkPin(folder: string): { pin?: Pin; changes: string[] } | undefined {
  if (!existsSync(join(folder, pinFile))) return undefined;
  const { data: pin } = readYamlFile(join(folder, pinFile), Pin);
  if (!pin) return { changes: [`${pinFile} is damaged`] };
  try {
    const now = hashPack(readPackFolder(folder));
    if (now.sha256 === pin.sha256) return { pin, changes: [] };
    const changes = Object.keys({ ...pin.files, ...now.files })
      .filter((path) => pin.files[path] !== now.files[path])
      .map((path) => `${path} was ${pin.files[path] ? (now.files[path] ? 'edited' : 'deleted') : 'added'}`);
    return { pin, changes: changes.length > 0 ? changes : [`${pinFile} was edited`] };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { pin, changes: [error.message] };
  }
}

/** A pack with this problem is not loaded. */
export function pinProblem(folder: string): Problem | undefined {
  const { changes = [] } = checkPin(folder) ?? {};
  if (changes.length === 0) return undefined;
  const message =
    `this pack has changed since it was installed (${changes.slice(0, 3).join('; ')}). ` +
    `Install it again with --force, or delete ${pinFile} to edit it as your own`;
  return problemWithFile(join(folder, pinFile), message);
}
