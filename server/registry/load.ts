import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import Type, { type Static, type TSchema } from 'typebox';
import { faultsIn } from '../platform/schema.ts';
import type { Tool } from '../tools/tool.ts';
import { Card, maxSteps } from './card-schema.ts';
import { checkCard, skillsNamedBy } from './check-card.ts';
import { Registry } from './registry.ts';
import { buildSkill, type Skill, slotsOf, type Vocabularies } from './skill.ts';
import { Vocabulary } from './vocabulary-schema.ts';
import { type Problem, readYamlFile, type YamlFile } from './yaml-file.ts';

const maxPromptCharacters = 300;

// YAML reads an example such as 1042 as a number.
const Lines = Type.Optional(Type.Array(Type.Union([Type.String(), Type.Number()])));
const ExamplesFile = Type.Object({ en: Lines, zh: Lines }, { additionalProperties: false });
const NoSkillFile = Type.Record(Type.String(), ExamplesFile);
const VocabularyFile = Type.Record(Type.String(), Vocabulary);
const WordGroupsFile = Type.Record(Type.String(), Type.Array(Type.String()));
const CombinationsFile = Type.Array(
  Type.Object({ phrases: Type.Array(Type.String()), skills: Type.Array(Type.String(), { minItems: 2 }) }),
);

/** Loads every pack in the given folders. A skill with a problem is left out, and the rest are loaded. */
export function loadRegistry(roots: string[], tools: Map<string, Tool>): Registry {
  const problems: Problem[] = [];
  const loaded = new Map<string, { skill: Skill; file: YamlFile<Card> }>();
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

  function loadSkill(folder: string) {
    const path = join(folder, 'skill.yaml');
    if (!existsSync(path)) {
      problems.push({ file: path, line: 1, field: '', message: 'is missing; every folder of a pack needs one' });
      return;
    }
    const before = problems.length;
    const file = readYamlFile(path, Card);
    problems.push(...file.problems);
    const examples = asText(optional(join(folder, 'examples.yaml'), ExamplesFile));
    const prompt = readPrompt(join(folder, 'prompt.md'), problems);
    const card = file.data ?? checkable(file.raw);
    if (!card) return;

    const slots = slotsOf(card, vocabularies);
    const faults = checkCard(card, slots, tools);
    const twin = loaded.get(card.name);
    if (twin) faults.push({ path: ['name'], message: `duplicate name: ${twin.skill.folder} has it already` });
    problems.push(...faults.map(file.locate));
    if (problems.length > before) return;

    const readOnly = card.steps.every(({ call }) => tools.get(call)?.effect === 'read');
    loaded.set(card.name, { skill: buildSkill(card, { folder, slots, readOnly, examples, prompt }), file });
  }

  for (const pack of roots.flatMap(packsIn)) {
    Object.assign(vocabularies, optional(join(pack, 'vocabulary.yaml'), VocabularyFile));
    for (const folder of foldersIn(pack)) loadSkill(folder);
    combinations.push(...(optional(join(pack, 'combinations.yaml'), CombinationsFile) ?? []));
    for (const [group, words] of Object.entries(optional(join(pack, 'word-groups.yaml'), WordGroupsFile) ?? {})) {
      wordGroups[group] = [...(wordGroups[group] ?? []), ...words];
    }
    for (const [reason, lines] of Object.entries(optional(join(pack, 'no-skill.yaml'), NoSkillFile) ?? {})) {
      const [known, added] = [noSkill[reason], asText(lines)];
      noSkill[reason] = { en: [...(known?.en ?? []), ...added.en], zh: [...(known?.zh ?? []), ...added.zh] };
    }
  }

  // A skill still runs without its fallback or one of its buttons, so that one bad card takes no other with it.
  for (const { skill, file } of loaded.values()) {
    for (const [name, path] of skillsNamedBy(skill)) {
      if (!loaded.has(name)) problems.push(file.locate({ path, message: `no skill "${name}" is loaded` }));
    }
  }
  return new Registry({
    skills: [...loaded.values()].map(({ skill }) => skill),
    noSkill,
    wordGroups,
    combinations: combinations.filter(({ skills }) => skills.every((name) => loaded.has(name))),
    problems,
  });
}

/** A card whose only faults are stray fields or too many steps still has the shape that the other checks need. */
function checkable(raw: unknown): Card | undefined {
  const isHarmless = (message: string) => message === 'unknown field' || message.includes(`than ${maxSteps} entries`);
  return raw && faultsIn(Card, raw).every(({ message }) => isHarmless(message)) ? (raw as Card) : undefined;
}

const asText = (lines: Static<typeof ExamplesFile> = {}) => ({
  en: (lines.en ?? []).map(String),
  zh: (lines.zh ?? []).map(String),
});

function readPrompt(file: string, problems: Problem[]): string | undefined {
  if (!existsSync(file)) return undefined;
  const prompt = readFileSync(file, 'utf8').replace(/\s+/g, ' ').trim();
  if (prompt.length > maxPromptCharacters) {
    const message = `has ${prompt.length} characters; the most is ${maxPromptCharacters}`;
    problems.push({ file, line: 1, field: '', message });
  }
  return prompt;
}

const isHidden = (name: string) => /^[._]/.test(name) || name === 'node_modules';

const foldersIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !isHidden(basename(path)) && statSync(path, { throwIfNoEntry: false })?.isDirectory());

/** A folder of packs, or, as people also point at one, a pack itself. */
const packsIn = (root: string) =>
  foldersIn(root).some((folder) => existsSync(join(folder, 'skill.yaml'))) ? [root] : foldersIn(root);
