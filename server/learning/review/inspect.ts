// What a draft would put live, and what lint says of that. It trains nothing, so it can follow the typing.
import { asError, lintFiles } from '../../authoring/lint/lint.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { diffFiles } from '../../catalog/present.ts';
import { catalogStore } from '../../catalog/records.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Understanding } from '../../dialog/understanding.ts';
import { nearRepeatFinder } from '../../evaluation/near-repeats.ts';
import { GoldenCases } from '../../evaluation/scripts/schema.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Logger } from '../../platform/log.ts';
import { languages } from '../../protocol/basics.ts';
import type { ArticleDraft } from '../../protocol/knowledge.ts';
import type { Additions, DraftContent } from '../../protocol/learning.ts';
import type { DraftFiles, DraftFinding, Inspection } from '../../protocol/review.ts';
import { widenings } from '../../registry/grants.ts';
import { outlineOf } from '../../registry/load-skill.ts';
import type { Skill } from '../../registry/skill.ts';
import { ExamplesFile, joinExamples, learnedFile, type SkillFiles } from '../../registry/skill-files.ts';
import { describeProblem, locatorFor, problemWithFile, readYaml } from '../../registry/yaml-file.ts';
import { withAdditions } from '../additions.ts';
import { finishArticle } from './article-files.ts';
import { casesOfDesk } from './case-sets.ts';
import { withEdits, wordsFile } from './files.ts';

export interface ReviewContext {
  desk: Desk;
  catalog: Catalog;
  understanding: Pick<Understanding, 'encoder'>;
  log: Logger;
}

/** With no error among the findings, it has either `files` or `article`. */
export interface Outcome {
  skill: string;
  findings: DraftFinding[];
  /** The whole skill as it would be published, and as it is now. */
  files?: SkillFiles;
  current?: SkillFiles;
  article?: ArticleDraft;
}

export const goldenFile = 'tests/cases.json';

export async function outcomeOf(context: ReviewContext, draft: DraftContent, edits?: DraftFiles): Promise<Outcome> {
  const { content, files, problems } = withEdits(draft, edits);
  const { skill } = content;
  if (problems.length > 0) return { skill, findings: problems.map(asError) };
  if (content.kind === 'article') return { skill, ...finishArticle(content.article, files) };

  const outcome = await (content.kind === 'skill'
    ? newSkill(context, skill, content.files)
    : changedSkill(context, skill, content.additions, files));
  return { ...outcome, findings: [...outcome.findings, ...(await casesAmongExamples(context, files))] };
}

export async function inspectDraft(context: ReviewContext, draft: DraftContent, edits?: DraftFiles) {
  const { skill, findings, files, current } = await outcomeOf(context, draft, edits);
  const card = files && outlineOf(files);
  return {
    findings,
    diff: files ? await diffFiles(current ?? {}, files) : [],
    permissions: card ? widenings(current && outlineOf(current), card) : [],
    displaces: current && context.catalog.rollouts().find(({ _id }) => _id === skill)?.trial?.version,
  } satisfies Inspection;
}

export function requireSound({ findings }: Pick<Outcome, 'findings'>): void {
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const list = errors.slice(0, 5).map(describeProblem).join('\n');
  throw new Refusal('invalid', { en: `Mend the draft first.\n${list}`, zh: `请先修正草稿。\n${list}` });
}

async function newSkill({ desk, catalog }: ReviewContext, skill: string, files: SkillFiles): Promise<Outcome> {
  // Otherwise an edit of one line would pass a new skill off as another's next version.
  const holder = await catalogStore(desk).rollouts.findOne({ _id: skill });
  const isTaken = holder?.stable ?? holder?.trial ?? holder?.waiting;
  const taken = { path: ['name'], message: `${skill} is the name of another skill; choose a new one` };
  const problems = [
    ...(isTaken ? [locatorFor('skill.yaml', files['skill.yaml'] ?? '')(taken)] : []),
    ...readYaml(goldenFile, files[goldenFile] ?? '[]', GoldenCases).problems,
  ];
  return { skill, files, findings: [...problems.map(asError), ...lintFiles(catalog.stable().registry, files)] };
}

async function changedSkill({ catalog }: ReviewContext, name: string, additions: Additions, edited: DraftFiles) {
  const { registry } = catalog.stable();
  const skill = registry.find(name);
  const refusing = (message: string) => [asError(problemWithFile(learnedFile, message))];
  if (!skill) return { skill: name, findings: refusing(`${name} is no longer in use, so reject this draft`) };

  const current = await catalog.filesOf(name, skill.version);
  const files = withAdditions(current, additions);
  // Without the examples that the skill has already, so that each finding is the draft's own and at its line.
  const alone = {
    ...files,
    'examples.yaml': '{}',
    [learnedFile]: edited[learnedFile]?.trim() ? edited[learnedFile] : '{}',
  };
  const linted = lintFiles(registry, alone).filter(
    ({ file, rule }) => rule === 'invalid' || (file === learnedFile && rule !== 'few-examples'),
  );
  const findings = [
    ...(files === current ? refusing(`adds nothing that ${name} does not have`) : []),
    ...unknownValues(skill, additions, edited),
    ...linted,
  ];
  return { skill: name, files, current, findings };
}

function unknownValues({ name, slots }: Skill, { vocabulary }: Additions, edited: DraftFiles): DraftFinding[] {
  const locate = locatorFor(wordsFile, edited[wordsFile] ?? '');
  return vocabulary.flatMap(({ slot, value }, index) => {
    const values = slots.find((each) => each.name === slot)?.vocabulary?.values ?? {};
    const message = `${name} has no input ${slot} with the value ${value}`;
    return Object.hasOwn(values, value) ? [] : asError(locate({ path: [index], message }));
  });
}

async function casesAmongExamples({ desk, catalog }: ReviewContext, files: DraftFiles): Promise<DraftFinding[]> {
  const { shipped, labelled } = await casesOfDesk(desk, catalog.stable().registry);
  const repeatedBy = nearRepeatFinder([...shipped, ...labelled].map(({ text, id }) => ({ text, label: String(id) })));
  return ['examples.yaml', learnedFile].flatMap((file) => {
    const { data, locate } = readYaml(file, files[file] ?? '{}', ExamplesFile);
    return languages.flatMap((language) =>
      joinExamples(data)[language].flatMap((text, index) => {
        const twin = repeatedBy(text);
        const message = `nearly repeats the labelled case ${twin?.label}, which would then measure nothing; remove it`;
        return twin ? { severity: 'warning' as const, ...locate({ path: [language, index], message }) } : [];
      }),
    );
  });
}
