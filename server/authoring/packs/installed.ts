// The packs in SKILLS_DIR. Work in progress has a hidden name, which the desk does not load.
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SetupError } from '../../platform/errors.ts';
import { loadRegistry, packsIn } from '../../registry/load.ts';
import { checkPin, hashPack, type Pin, pinFile } from '../../registry/pack-files.ts';
import { describeProblem, type Problem } from '../../registry/yaml-file.ts';
import { tools } from '../../tools/tools.ts';
import { builtInPacks, isSkillFolder, loadLibrary } from '../library.ts';
import { writePack } from './inspect.ts';
import type { Pack } from './read.ts';

export interface InstalledPack extends Partial<Omit<Pin, 'files'>> {
  name: string;
  folder: string;
  /** `unpinned`: written or copied in place, and not installed. */
  state: 'intact' | 'changed' | 'unpinned';
  changes: string[];
  skills: string[];
}

export const listPacks = (skillsDir: string): InstalledPack[] =>
  packsIn(skillsDir).map((folder) => {
    const { pin, changes } = checkPin(folder) ?? {};
    return {
      ...{ name: basename(folder), folder, sha256: pin?.sha256, source: pin?.source, installedAt: pin?.installedAt },
      state: changes ? (changes.length > 0 ? 'changed' : 'intact') : 'unpinned',
      changes: changes ?? [],
      skills: readdirSync(folder).filter((name) => isSkillFolder(join(folder, name))),
    };
  });

/** The pack of that name, if there is one and it may be replaced or removed. Nobody's own work is lost unasked. */
export function replaceablePack(skillsDir: string, name: string, force = false): InstalledPack | undefined {
  if (packsIn(skillsDir).includes(skillsDir)) {
    throw new SetupError(`${skillsDir} is itself a pack. Point SKILLS_DIR at the folder that holds your packs.`);
  }
  const pack = listPacks(skillsDir).find((each) => each.name === name);
  if (pack ? pack.state === 'unpinned' : existsSync(join(skillsDir, name))) {
    throw new SetupError(`${join(skillsDir, name)} was not put there by "pack install", so it is left alone.`);
  }
  if (pack?.state === 'changed' && !force) {
    throw new SetupError(
      `${name} has changed since it was installed (${pack.changes.join('; ')}). Use --force to lose that.`,
    );
  }
  return pack;
}

/** The pack is written whole under a hidden name and then renamed, so the desk never sees a part of it. */
export function installPack(skillsDir: string, { name, source, files }: Pack, now: Date): string {
  const folder = join(skillsDir, name);
  inHiddenFolder(skillsDir, (hidden) => {
    const [fresh, old] = [join(hidden, 'new'), join(hidden, 'old')];
    const pin: Pin = { source, installedAt: now.toISOString(), ...hashPack(files) };
    writePack(fresh, files);
    writeFileSync(join(fresh, pinFile), `${JSON.stringify(pin, null, 2)}\n`);

    if (existsSync(folder)) renameSync(folder, old);
    try {
      renameSync(fresh, folder);
    } catch (error) {
      if (existsSync(old)) renameSync(old, folder);
      throw error;
    }
  });
  return folder;
}

/** What would be wrong with the other packs without this one. */
export function strandedBy(skillsDir: string, { folder }: InstalledPack): Problem[] {
  const known = new Set(loadLibrary(skillsDir).problems.map(describeProblem));
  const rest = loadRegistry([builtInPacks, ...packsIn(skillsDir).filter((each) => each !== folder)], tools);
  return rest.problems.filter((problem) => !known.has(describeProblem(problem)));
}

export const removePack = (skillsDir: string, { folder }: InstalledPack) =>
  inHiddenFolder(skillsDir, (hidden) => renameSync(folder, join(hidden, 'old')));

function inHiddenFolder(skillsDir: string, work: (hidden: string) => void): void {
  const hidden = mkdtempSync(join(skillsDir, '.installing-'));
  try {
    work(hidden);
  } finally {
    rmSync(hidden, { recursive: true, force: true });
  }
}
