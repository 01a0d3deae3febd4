import { join } from 'node:path';
import { faultsIn } from '../platform/schema.ts';
import type { SlotWords } from '../protocol/learning.ts';
import type { Tool } from '../tools/tool.ts';
import { Card, maxSteps } from './card-schema.ts';
import { checkCard } from './check-card.ts';
import { buildSkill, type Skill, slotsOf, type Vocabularies } from './skill.ts';
import { ExamplesFile, hashOf, joinExamples, LearnedFile, learnedFile, type SkillFiles } from './skill-files.ts';
import type { Slot } from './slot-schema.ts';
import { onlyReadsItself } from './steps.ts';
import { type Problem, problemWithFile, readYaml } from './yaml-file.ts';

const maxPromptCharacters = 300;

export interface Surroundings {
  tools: Map<string, Tool>;
  vocabularies: Vocabularies;
  /** Where problems say that the files are. */
  folder?: string;
}

export interface LoadedSkill {
  /** Absent when there are problems. */
  skill?: Skill;
  problems: Problem[];
}

/** Checks one skill by itself. What it says of other skills is for `linkSkills`. */
export function loadSkill(files: SkillFiles, { tools, vocabularies, folder = '' }: Surroundings): LoadedSkill {
  const [cardPath, cardText] = [join(folder, 'skill.yaml'), files['skill.yaml']];
  if (cardText === undefined) {
    return {
      problems: [problemWithFile(cardPath, 'is missing; every folder of a pack needs one, with exactly this name')],
    };
  }
  const file = readYaml(cardPath, cardText, Card);
  const learned = readYaml(join(folder, learnedFile), files[learnedFile] ?? '{}', LearnedFile);
  const lists = [readYaml(join(folder, 'examples.yaml'), files['examples.yaml'] ?? '{}', ExamplesFile), learned];
  const problems = [file, ...lists].flatMap((each) => each.problems);

  const prompt = files['prompt.md']?.replace(/\s+/g, ' ').trim();
  if (prompt && prompt.length > maxPromptCharacters) {
    const message = `has ${prompt.length} characters; the most is ${maxPromptCharacters}`;
    problems.push(problemWithFile(join(folder, 'prompt.md'), message));
  }
  const card = file.data ?? checkable(file.raw);
  if (!card) return { problems };

  const slots = slotsOf(card, vocabularies).map((slot) => withWords(slot, learned.data?.vocabulary ?? []));
  const code = files['run.js'];
  problems.push(...checkCard({ ...card, code }, slots, tools).map(file.locate));
  if (problems.length > 0) return { problems };

  const readOnly = onlyReadsItself({ ...card, code }, tools);
  const examples = joinExamples(...lists.map(({ data }) => data));
  const source = { folder, cardText, hash: hashOf(files), code };
  return { skill: buildSkill(card, { ...source, slots, readOnly, examples, prompt }), problems };
}

/** A pack's vocabulary is shared, so the slot gets a copy. Words for a value that the card has lost are let pass. */
function withWords(slot: Slot, learned: SlotWords[]): Slot {
  const lessons = learned.filter((lesson) => lesson.slot === slot.name);
  if (!slot.vocabulary?.values || lessons.length === 0) return slot;
  const values = Object.entries(slot.vocabulary.values).map(([name, value]) => {
    const words = lessons.flatMap((lesson) => (lesson.value === name ? lesson.words : []));
    return [name, words.length > 0 ? { ...value, words: [...(value.words ?? []), ...words] } : value];
  });
  return { ...slot, vocabulary: { ...slot.vocabulary, values: Object.fromEntries(values) } };
}

/** What a card asked for, even if the tools or vocabularies that it needs have gone since. Never run it. */
export function outlineOf(files: SkillFiles): Skill | undefined {
  const cardText = files['skill.yaml'] ?? '';
  const card = readYaml('skill.yaml', cardText, Card).data;
  const parts = { folder: '', cardText, hash: '', readOnly: false, examples: {}, code: files['run.js'] };
  return card && buildSkill(card, { ...parts, slots: slotsOf(card, {}) });
}

/** A card whose only faults are stray fields or too many steps still has the shape that the other checks need. */
function checkable(raw: unknown): Card | undefined {
  const isHarmless = (message: string) =>
    message.startsWith('unknown field') || message.includes(`than ${maxSteps} entries`);
  return raw && faultsIn(Card, raw).every(({ message }) => isHarmless(message)) ? (raw as Card) : undefined;
}
