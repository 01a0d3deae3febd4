// The packs on disk, as the author's commands see them.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { likenessOf } from '../evaluation/near-repeats.ts';
import { SetupError } from '../platform/errors.ts';
import { packagePath } from '../platform/paths.ts';
import { loadRegistry } from '../registry/load.ts';
import { loadSkill } from '../registry/load-skill.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { describeProblem, type Problem } from '../registry/yaml-file.ts';
import { tools } from '../tools/tools.ts';

export const builtInPacks = packagePath('skills');

/** The built-in packs, and those in `skillsDir`. */
export const loadLibrary = (skillsDir?: string): Registry =>
  loadRegistry([builtInPacks, ...(skillsDir && !isWithin(skillsDir, builtInPacks) ? [skillsDir] : [])], tools);

export const isWithin = (path: string, folder: string) =>
  join(resolve(path), '/').startsWith(join(resolve(folder), '/'));

export const isSkillFolder = (path: string) => existsSync(join(path, 'skill.yaml'));

export interface Selection {
  skills: Skill[];
  /** Of the skills that were meant, these did not load, or not cleanly. */
  problems: Problem[];
}

/** Each target is a skill's name or a folder. With none: all in `skillsDir`, or else all. */
export function select(registry: Registry, targets: string[], skillsDir?: string): Selection {
  const folders =
    targets.length > 0 ? targets.map((target) => folderOf(registry, target)) : [skillsDir ?? builtInPacks];
  const isMeant = (path: string) => folders.some((folder) => isWithin(path, folder));
  // A pack's own files, such as its vocabulary, bear on each of its skills.
  const isShared = (file: string) => folders.some((folder) => dirname(folder) === dirname(file));
  return {
    skills: registry.skills.filter(({ folder }) => isMeant(folder)),
    problems: registry.problems.filter(({ file }) => isMeant(file) || isShared(file)),
  };
}

/** A skill that did not load is known only by the name of its folder. */
export function folderOf({ skills, problems }: Registry, target: string): string {
  const loaded = skills.map(({ folder }) => folder);
  const known = [...loaded, ...problems.map(({ file }) => dirname(file))];
  const named =
    skills.find(({ name }) => name === target)?.folder ?? known.find((each) => each === join(dirname(each), target));
  if (named) return named;
  if (known.some((folder) => isWithin(folder, target))) return resolve(target);
  if (existsSync(target)) throw new SetupError(`${target} is not among the packs. Name its pack with --dir.`);

  const similar = skills.filter(({ name }) => likenessOf(name, target) >= 0.6).map(({ name }) => name);
  const hint =
    similar.length > 0 ? `Did you mean ${similar.join(' or ')}?` : '"deskhand skill list" shows those there are.';
  const unloaded = problems.length > 0 ? ['These did not load:', ...problems.map(describeProblem)] : [];
  throw new SetupError([`There is no skill "${target}". ${hint}`, ...unloaded].join('\n'));
}

/** For a command that cannot do its work on a skill that does not load. */
export function loadedSkills({ skills, problems }: Selection): Skill[] {
  if (problems.length > 0) throw new SetupError(problems.map(describeProblem).join('\n'));
  return skills;
}

export interface Version {
  skill: Skill;
  files: SkillFiles;
}

/** A skill from anywhere, read with the registry's vocabularies. `source` names it in problems. */
export function loadVersion({ vocabularies }: Registry, files: SkillFiles, source: string): Version {
  const { skill, problems } = loadSkill(files, { tools, vocabularies, folder: source });
  if (!skill) throw new SetupError(problems.map(describeProblem).join('\n'));
  return { skill, files };
}
