import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import Type, { type Static, type TSchema } from 'typebox';
import type { Tool } from '../tools/tool.ts';
import { linkSkills, problemInCard } from './links.ts';
import { loadSkill } from './load-skill.ts';
import { pinProblem } from './pack-files.ts';
import { Registry } from './registry.ts';
import type { Skill, Vocabularies } from './skill.ts';
import { ExamplesFile, joinExamples, readSkillFolder, type SkillFiles } from './skill-files.ts';
import { Vocabulary } from './vocabulary-schema.ts';
import { type Problem, readYamlFile } from './yaml-file.ts';

export const packFileNames = ['vocabulary.yaml', 'combinations.yaml', 'word-groups.yaml', 'no-skill.yaml'];

const NoSkillFile = Type.Record(Type.String(), ExamplesFile);
const VocabularyFile = Type.Record(Type.String(), Vocabulary);
const WordGroupsFile = Type.Record(Type.String(), Type.Array(Type.String()));
const CombinationsFile = Type.Array(
  Type.Object({ phrases: Type.Array(Type.String()), skills: Type.Array(Type.String(), { minItems: 2 }) }),
);

/** Loads every pack in the given folders. A skill with a problem is left out, and the rest are loaded. */
export function loadRegistry(roots: string[], tools: Map<string, Tool>): Registry {
  const problems: Problem[] = [];
  const loaded = new Map<string, Skill>();
  const noSkill: Registry['noSkill'] = {};
  const combinations: Registry['combinations'] = [];
  const wordGroups: Registry['wordGroups'] = {};
  // A later pack may use an earlier one's vocabulary.
  const vocabularies: Vocabularies = Object.create(null);

  function optional<Schema extends TSchema>(file: string, schema: Schema): Static<Schema> | undefined {
    if (!existsSync(file)) return undefined;
    const read = readYamlFile(file, schema);
    problems.push(...read.problems);
    return read.data;
  }

  function loadFolder(folder: string) {
    const read = readSkillFolder(folder);
    const { skill, problems: found } =
      read.problems.length > 0 ? { ...read, skill: undefined } : loadSkill(read.files, { tools, vocabularies, folder });
    problems.push(...found);
    if (!skill) return;
    const twin = loaded.get(skill.name);
    if (!twin) loaded.set(skill.name, skill);
    else
      problems.push(problemInCard(skill, { path: ['name'], message: `duplicate name: ${twin.folder} has it already` }));
  }

  for (const pack of roots.flatMap(packsIn)) {
    const changed = pinProblem(pack);
    if (changed) {
      problems.push(changed);
      continue;
    }
    Object.assign(vocabularies, optional(join(pack, 'vocabulary.yaml'), VocabularyFile));
    for (const folder of foldersIn(pack)) loadFolder(folder);
    combinations.push(...(optional(join(pack, 'combinations.yaml'), CombinationsFile) ?? []));
    for (const [group, words] of Object.entries(optional(join(pack, 'word-groups.yaml'), WordGroupsFile) ?? {})) {
      wordGroups[group] = [...(wordGroups[group] ?? []), ...words];
    }
    for (const [reason, lines] of Object.entries(optional(join(pack, 'no-skill.yaml'), NoSkillFile) ?? {})) {
      noSkill[reason] = joinExamples(noSkill[reason], lines);
    }
  }

  const linked = linkSkills([...loaded.values()]);
  problems.push(...linked.problems);
  return new Registry({ skills: linked.skills, noSkill, wordGroups, combinations, vocabularies, problems });
}

/** The registry with these skills added or replaced. Its problems are theirs, and those between skills. */
export function withFiles(registry: Registry, skillFiles: SkillFiles[], tools: Map<string, Tool>): Registry {
  const loaded = skillFiles.map((files) => loadSkill(files, { tools, vocabularies: registry.vocabularies }));
  const { skills, problems } = linkSkills(registry.with(loaded.flatMap(({ skill }) => skill ?? [])).skills);
  return registry.copy({ skills, problems: [...loaded.flatMap((each) => each.problems), ...problems] });
}

const isHidden = (name: string) => /^[._]/.test(name) || name === 'node_modules';

const foldersIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !isHidden(basename(path)) && statSync(path, { throwIfNoEntry: false })?.isDirectory());

/** A folder of packs, or, as people also point at one, a pack itself. */
export const packsIn = (root: string) =>
  foldersIn(root).some((folder) => existsSync(join(folder, 'skill.yaml'))) ? [root] : foldersIn(root);
