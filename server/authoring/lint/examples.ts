// Examples that teach the router nothing, or that teach it two things at once.
import { examplesIn, piecesOf, repeatIndex } from '../../evaluation/near-repeats.ts';
import { isHedged, readWords } from '../../language/clauses.ts';
import { keyToken } from '../../language/tokens.ts';
import { oncePer } from '../../platform/once-per.ts';
import { languages } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import { joinExamples, LearnedFile, learnedFile, type SkillFiles } from '../../registry/skill-files.ts';
import { readYaml } from '../../registry/yaml-file.ts';
import type { Remark, Subject } from './finding.ts';

const fewExamples = 10;
/** Within one skill, a word more or less still teaches something. */
const likenessOfWaste = 0.95;

const indexOf = oncePer((registry: Registry) => repeatIndex(examplesIn(registry), ({ text }) => piecesOf(text)));

const question = /[?？]|吗$|^(did|does|has|is|are|was|were) /i;

/** Pairs that differ in this are how the router learns what a negation, a question or a ticket's key means. */
function shapeOf(text: string): string {
  const words = readWords(text);
  return [words.some(isHedged), question.test(text), words.some((word) => word.text === keyToken)].join();
}

function linesIn(files: SkillFiles) {
  return ['examples.yaml', learnedFile].flatMap((file) => {
    const lists = joinExamples(readYaml(file, files[file] ?? '{}', LearnedFile).data);
    return languages.flatMap((language) =>
      lists[language].map((text, index) => ({ text, file, path: [language, index] })),
    );
  });
}

export function* examples({ skill }: Subject, registry: Registry, files: SkillFiles): Generator<Remark> {
  const lines = linesIn(files).map((line, place) => ({ ...line, place, pieces: piecesOf(line.text) }));
  if (lines.length > 0 && lines.length < fewExamples) {
    const message = `has ${lines.length} examples, so other wordings will be missed; write 15 or more`;
    yield { severity: 'warning', rule: 'few-examples', file: lines[0]?.file, path: [], message };
  }

  if (lines.length === 0) return;

  const own = repeatIndex(lines, ({ pieces }) => pieces);
  const everyone = indexOf(registry);
  for (const { text, place, pieces, ...at } of lines) {
    const isAlike = (other: { text: string }) => shapeOf(other.text) === shapeOf(text);
    const earlier = own(pieces).find(
      (other) => other.place < place && other.likeness >= likenessOfWaste && isAlike(other),
    );
    if (earlier) {
      const message = `“${text}” nearly repeats “${earlier.text}”; another wording would teach more`;
      yield { severity: 'warning', rule: 'repeated-example', ...at, message };
    }

    const rivals = everyone(pieces).filter((other) => other.label !== skill.name && isAlike(other));
    // What was out of scope stops being so when a pack takes it on, and the router knows that.
    const conflict = rivals.find(({ likeness, label }) => likeness === 1 && label !== 'out_of_scope');
    const rival = conflict ?? rivals[0];
    if (!rival) continue;
    const holder = registry.find(rival.label) ? `an example of ${rival.label}` : `${rival.label} in a no-skill.yaml`;
    const message = `“${text}” nearly repeats “${rival.text}”, which is ${holder}`;
    yield { severity: conflict ? 'error' : 'warning', rule: 'contested-example', ...at, message };
  }
}
