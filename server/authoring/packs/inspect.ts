// What a pack would be allowed, and what is wrong with it, worked out before anything is installed.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { widenings } from '../../registry/grants.ts';
import { loadRegistry, packsIn } from '../../registry/load.ts';
import type { PackFiles } from '../../registry/pack-files.ts';
import type { Skill } from '../../registry/skill.ts';
import { readSkillFolder } from '../../registry/skill-files.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { tools } from '../../tools/tools.ts';
import { builtInPacks, isWithin, loadLibrary } from '../library.ts';
import type { Finding } from '../lint/finding.ts';
import { asError, lintSkill } from '../lint/lint.ts';
import { entryOf, type IndexEntry } from '../skill-index.ts';
import type { Pack } from './read.ts';

export interface Inspection extends Omit<Pack, 'files'> {
  skills: (IndexEntry & {
    /** All that it may do, in sentences. */
    asks: string[];
    /** How it asks for more than the installed version. Absent when there is none. */
    widens?: string[];
  })[];
  /** Installed skills that this version of the pack no longer has. */
  drops: string[];
  /** Its files that bear on how messages reach other packs' skills too. */
  sharedFiles: string[];
  findings: Finding[];
}

const sharedFiles = ['no-skill.yaml', 'combinations.yaml', 'word-groups.yaml', 'vocabulary.yaml'];

export function writePack(folder: string, files: PackFiles): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx' });
  }
}

/** Loads a copy of the pack beside the others in `skillsDir`, in the order that the desk would. None of its code runs. */
export function inspectPack({ files, ...pack }: Pack, skillsDir?: string): Inspection {
  const scratch = mkdtempSync(join(tmpdir(), 'deskhand-pack-'));
  try {
    const copy = join(scratch, pack.name);
    writePack(copy, files);
    const others = (skillsDir ? packsIn(skillsDir) : []).filter((folder) => basename(folder) !== pack.name);
    const packs = [...others, copy].sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
    const [before, after] = [loadLibrary(skillsDir), loadRegistry([builtInPacks, ...packs], tools)];

    const known = new Set(before.problems.map(describeProblem));
    const skills = after.skills.filter(({ folder }) => isWithin(folder, copy));
    const findings = [
      ...after.problems.filter((problem) => !known.has(describeProblem(problem))).map(asError),
      ...skills.flatMap((skill) => lintSkill(after, skill, readSkillFolder(skill.folder).files)),
    ];
    return {
      ...pack,
      skills: skills.map((skill) => describe(skill, before.find(skill.name))),
      drops: before.skills.map(({ name }) => name).filter((name) => !after.find(name)),
      sharedFiles: sharedFiles.filter((file) => files.has(file)),
      findings: findings.map((each) =>
        isWithin(each.file, copy) ? { ...each, file: relative(scratch, each.file) } : each,
      ),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const jobs = {
  handoff: 'Takes over as the way to reach a person.',
  catch_all: 'Takes over filing the words that no skill understood.',
  bare_ticket: 'Takes over answering a ticket key alone.',
};

function describe(skill: Skill, installed?: Skill): Inspection['skills'][number] {
  const asks = [
    ...widenings(undefined, skill).map(({ en }) => en),
    ...Object.values(skill.http ?? {})
      .filter(({ method = 'GET' }) => method === 'GET')
      .map(({ url }) => `Reads with GET ${url}.`),
    ...(skill.code ? ['Runs its own code, in the sandbox.'] : []),
    ...(skill.serves ? [jobs[skill.serves]] : []),
  ];
  return { ...entryOf(skill), asks, widens: installed && widenings(installed, skill).map(({ en }) => en) };
}
