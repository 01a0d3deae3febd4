// Examples that teach the router nothing, or that teach it two things at once.
import { piecesOf, repeatIndex } from '../../evaluation/near-repeats.ts';
import { isHedged, readWords } from '../../language/clauses.ts';
import { keyToken } from '../../language/tokens.ts';
import { languages } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import { ExamplesFile, joinExamples, learnedFile, type SkillFiles } from '../../registry/skill-files.ts';
import { readYaml } from '../../registry/yaml-file.ts';
import type { Remark, Subject } from './finding.ts';
import { perList } from './per-list.ts';

const fewExamples = 10;
/** Within one skill, a word more or less still teaches something. */
const likenessOfWaste = 0.95;

const indexOf = perList((texts) => repeatIndex(texts.map((text) => ({ text }))));

/** Pairs that differ in this are how the router learns what a negation, a question mark or a ticket's key means. */
function shapeOf(text: string): string {
  const words = readWords(text);
  return [words.some(isHedged), /[?？]/.test(text), words.some((word) => word.text === keyToken)].join();
}

function linesIn(files: SkillFiles) {
  return ['examples.yaml', learnedFile].flatMap((file) => {
    const lists = joinExamples(readYaml(file, files[file] ?? '{}', ExamplesFile).data);
    return languages.flatMap((language) =>
      lists[language].map((text, index) => ({ text, file, path: [language, index] })),
    );
  });
}

export function* examples({ others }: Subject, { noSkill }: Registry, files: SkillFiles): Generator<Remark> {
  const lines = linesIn(files);
  if (lines.length > 0 && lines.length < fewExamples) {
    const message = `has ${lines.length} examples, so other wordings will be missed; write 15 or more`;
    yield { severity: 'warning', rule: 'few-examples', file: lines[0]?.file, path: [], message };
  }

  const own = repeatIndex(lines.map(({ text }, place) => ({ text, place })));
  const rivals = [
    ...others.map(({ name, examples }) => ({ name, isSkill: true, repeatedBy: indexOf(examples) })),
    ...Object.entries(noSkill).map(([name, examples]) => ({ name, isSkill: false, repeatedBy: indexOf(examples) })),
  ];
  for (const [place, { text, ...at }] of lines.entries()) {
    const pieces = piecesOf(text);
    const earlier = own(pieces).find(
      (other) => other.place < place && other.likeness >= likenessOfWaste && shapeOf(other.text) === shapeOf(text),
    );
    if (earlier) {
      const message = `“${text}” nearly repeats “${earlier.text}”; another wording would teach more`;
      yield { severity: 'warning', rule: 'repeated-example', ...at, message };
    }
    for (const { name, isSkill, repeatedBy } of rivals) {
      const twin = repeatedBy(pieces).find((other) => shapeOf(other.text) === shapeOf(text));
      if (!twin) continue;
      // What was out of scope stops being so when a pack takes it on, and the router knows that.
      const isConflict = twin.likeness === 1 && name !== 'out_of_scope';
      const holder = isSkill ? `an example of ${name}` : `listed as ${name} in a no-skill.yaml`;
      const message = `“${text}” nearly repeats “${twin.text}”, which is ${holder}`;
      yield { severity: isConflict ? 'error' : 'warning', rule: 'contested-example', ...at, message };
    }
  }
}
