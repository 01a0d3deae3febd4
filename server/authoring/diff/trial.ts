// Tries two versions of a skill, each beside the same other skills.
import { candidateUnderstanding, loadGroundwork, type UnderstandingSettings } from '../../dialog/understanding.ts';
import { type Case, readCases } from '../../evaluation/cases/read.ts';
import { goldenCasesIn, loadGoldenCases } from '../../evaluation/scripts/load.ts';
import type { GoldenCase } from '../../evaluation/scripts/schema.ts';
import { packagePath } from '../../platform/paths.ts';
import type { Registry } from '../../registry/registry.ts';
import { isRouted, type Skill } from '../../registry/skill.ts';
import { builtInPacks, isWithin, type Version } from '../library.ts';
import { onScratchDesk, withoutModels } from '../rehearse.ts';
import { type Difference, examplesAsCases, type Running, ranDifferently, routedDifferently } from './behaviour.ts';

export interface Comparison {
  registry: Registry;
  before: Version;
  after: Version;
}

export async function tryBoth(comparison: Comparison, settings: UnderstandingSettings, casesFile?: string) {
  const { registry, before, after } = comparison;
  const others = registry.without([before.skill.name, after.skill.name]);
  const labelled = await readCases(casesFile ?? packagePath('eval/cases.jsonl'), { labelled: true });
  const ownSkills = others.skills.filter(({ folder }) => !isWithin(folder, builtInPacks));
  const examples = [before.skill, ...ownSkills, after.skill].filter(isRouted).flatMap(examplesAsCases);
  const cases = [...labelled, ...new Map<string, Case>(examples.map((each) => [each.text, each])).values()];

  const groundwork = await loadGroundwork({ ...settings, openai: undefined });
  const train = ({ skill }: Version) => candidateUnderstanding({ ...groundwork, registry: others.with([skill]) }, {});
  const routed = await Promise.all([train(before), train(after)])
    .then(([was, is]) => routedDifferently(was, is, cases))
    .finally(groundwork.close);

  const suites = suitesFor(comparison).filter(([, golden]) => golden.length > 0);
  const ran: Difference<Running>[] = [];
  if (suites.length > 0) {
    await onScratchDesk(others.with([before.skill]), async (desk) => {
      const changed = desk.using(withoutModels(others.with([after.skill])));
      for (const [name, golden] of suites) ran.push(...(await ranDifferently(desk, changed, name, golden)));
    });
  }
  return { routed, ran, tried: { routed: cases.length, ran: suites.flatMap(([, golden]) => golden).length } };
}

/** The cases of both versions, of which the newer wins a name, and those of every skill that calls this one. */
function suitesFor({ registry, before, after }: Comparison): [string, GoldenCase[]][] {
  const own = [before, after].flatMap(({ skill, files }) => goldenCasesIn(files, skill));
  return [
    [after.skill.name, [...new Map(own.map((each) => [each.name, each])).values()]],
    ...callersOf(registry, after.skill).map((caller): [string, GoldenCase[]] => [caller.name, loadGoldenCases(caller)]),
  ];
}

function callersOf({ skills }: Registry, callee: Skill): Skill[] {
  const reached = new Set([callee]);
  for (const { name } of reached) for (const skill of skills) if (skill.dependencies?.[name]) reached.add(skill);
  return [...reached].slice(1);
}
