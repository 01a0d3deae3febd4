import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { SetupError } from '../../platform/errors.ts';
import { hashPack, type PackFiles, readPackFolder } from '../../registry/pack-files.ts';
import { readTarball } from './tarball.ts';

/** It is read once, so what is shown, hashed and installed is the same whatever becomes of its source. */
export interface Pack {
  name: string;
  source: string;
  sha256: string;
  files: PackFiles;
}

const packName = /^[\p{L}\p{N}][\p{L}\p{N}._ -]{0,63}$/u;
/** These lead elsewhere, or cannot be written, on one system or another. */
const unsafeInPath = /[\\:\p{Cc}]/u;

/** From a folder or a tarball. */
export function readPack(given: string): Pack {
  const source = resolve(given);
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats?.isDirectory() && !stats?.isFile()) throw new SetupError(`There is no folder or tarball ${given}.`);
  const { name, files } = stats.isDirectory()
    ? { name: basename(source), files: readPackFolder(source) }
    : unwrapped(basename(source).replace(/\.(tgz|tar|tar\.gz)$/i, ''), readTarball(source));

  checkPaths([...files.keys()]);
  if (!holdsSkills(files)) {
    const hint = files.has('skill.yaml') ? 'This is one skill: give the folder that holds it.' : 'None was found.';
    throw new SetupError(
      `${given} is not a pack. A pack has a folder for each skill, with a skill.yaml in it. ${hint}`,
    );
  }
  checkPackName(name);
  return { name, source, sha256: hashPack(files).sha256, files };
}

export function checkPackName(name: string): void {
  if (packName.test(name) && name !== 'node_modules') return;
  throw new SetupError(`${JSON.stringify(name)} cannot be the name of a pack. Use letters, digits and hyphens.`);
}

const holdsSkills = (files: PackFiles) => [...files.keys()].some((path) => /^[^/_][^/]*\/skill\.yaml$/.test(path));

/** A tarball holds the pack's folder, or else what is in that folder. */
function unwrapped(name: string, files: PackFiles): Pick<Pack, 'name' | 'files'> {
  const [top, ...others] = new Set([...files.keys()].map((path) => path.split('/')[0]));
  if (!top || others.length > 0 || holdsSkills(files)) return { name, files };
  return { name: top, files: new Map([...files].map(([path, bytes]) => [path.slice(top.length + 1), bytes])) };
}

function checkPaths(paths: string[]): void {
  const unsafe = paths.find((path) => unsafeInPath.test(path) || path.length > 200);
  if (unsafe) throw new SetupError(`${JSON.stringify(unsafe)} is not a safe name for a file.`);

  // Windows and macOS would write two names that differ only in case to one file.
  const folded = paths.map((path) => path.toLowerCase());
  const clash = paths.find((_, at) =>
    folded.some((other, index) => index !== at && `${other}/`.startsWith(`${folded[at]}/`)),
  );
  if (clash) throw new SetupError(`${clash} has the name of another file or folder in the pack.`);
}
