// The whole evaluation, from reading its files to the verdict.
import type { Understanding, UnderstandingSettings } from '../dialog/understanding.ts';
import type { OutsideSettings } from '../executor/outside.ts';
import type { ProbeResult } from '../executor/probes/probe.ts';
import { openScratchDatabase } from '../platform/database.ts';
import { SetupError } from '../platform/errors.ts';
import { packagePath } from '../platform/paths.ts';
import type { Registry } from '../registry/registry.ts';
import { describeProblem } from '../registry/yaml-file.ts';
import { compare, readBaseline } from './baseline.ts';
import { executeCase } from './cases/execute.ts';
import { type CaseResult, failuresOf, judgeCase, unknownSkills } from './cases/judge.ts';
import { previewCase, trainedUnderstanding } from './cases/preview.ts';
import { readProjectCases } from './cases/project.ts';
import { type Case, readCases } from './cases/read.ts';
import { scoreCases } from './cases/score.ts';
import type { Company } from './cast.ts';
import { type Figures, readGate, shortfalls } from './figures.ts';
import { examplesIn, nearRepeatFinder } from './near-repeats.ts';
import { probeOn } from './probes.ts';
import { openScratchDesk, type ScratchDesk } from './scratch-desk.ts';
import { runScripts } from './scripts/run.ts';

export type Evaluation = Awaited<ReturnType<typeof evaluateOn>>;

/** Without `casesFile`: the project's own cases, its golden cases and its conversations, against the baseline. */
export async function evaluate(
  settings: UnderstandingSettings & OutsideSettings,
  company: Company,
  casesFile?: string,
): Promise<Evaluation> {
  const cases = await (casesFile === undefined ? readProjectCases() : readCases(casesFile, { labelled: true }));
  if (cases.length === 0) throw new SetupError(`${casesFile} holds no cases.`);

  const database = await openScratchDatabase();
  let understanding: Understanding | undefined;
  try {
    understanding = await trainedUnderstanding({ ...settings, openai: undefined });
    const desk = await openScratchDesk(database.connection, understanding, company);
    const encoder = understanding.encoder !== undefined;
    const whole = casesFile === undefined;
    const probes = whole ? await probeOn(database.connection, understanding, settings) : [];
    return await evaluateOn(desk, cases, { encoder, whole, probes });
  } finally {
    await Promise.all([understanding?.close(), database.close()]);
  }
}

export async function evaluateOn(
  desk: ScratchDesk,
  cases: Case[],
  run: { encoder: boolean; whole: boolean; probes?: ProbeResult[] },
) {
  const { understanding } = desk;
  const { registry } = understanding;
  const [gate, baseline] = [readGate(), run.whole ? readBaseline() : undefined];
  const scripts = run.whole ? await runScripts(desk, packagePath('eval', 'conversations')) : undefined;

  const results: CaseResult[] = [];
  for (const each of cases) {
    const planned = await previewCase(understanding, each);
    results.push(judgeCase(registry, each, planned, await executeCase(desk, each, planned)));
  }
  const scores = scoreCases(results);
  const figures: Figures = {
    routingAccuracy: scores.routing.percent,
    slotAccuracy: scores.slots.percent,
    executionSuccess: scores.execution.percent,
    forbiddenActions: scores.forbiddenActions,
    ...(scripts && {
      goldenCasesPassed: scripts.goldenCases.percent,
      conversationsPassed: scripts.conversations.percent,
      messagesPerRequest: scripts.messagesPerRequest,
      handoffRate: scripts.handoffs.percent,
    }),
  };
  const failing = [
    ...results.flatMap((result) => failuresOf(result).map((kind) => `${result.id}: ${kind}`)),
    ...(scripts?.failed ?? []).map(({ name }) => name),
  ];

  const cardProblems = registry.problems.map(describeProblem);
  const problems = [
    ...shortfalls(figures, gate, 'gate'),
    ...cardProblems,
    ...(run.probes ?? []).flatMap(({ skill, error }) => (error ? `${skill} fails its probe: ${error}` : [])),
    ...unknownSkills(registry, cases),
    ...nearRepeats(registry, cases),
    ...results.flatMap(({ id, chatSkills }) =>
      chatSkills ? `${id}: chat and "deskhand route" chose different skills` : [],
    ),
  ];
  const summary = { encoder: run.encoder, figures, failing };
  return {
    passed: problems.length === 0,
    /** Why it did not pass. */
    problems,
    warnings: understanding.warnings.filter((warning) => !cardProblems.includes(warning)),
    ...summary,
    gate,
    sinceBaseline: baseline && compare(summary, baseline),
    cases: cases.length,
    scores,
    misses: results.filter((result) => failuresOf(result).length > 0),
    scripts,
    probes: run.probes,
  };
}

function nearRepeats(registry: Registry, cases: Case[]): string[] {
  const repeatedBy = nearRepeatFinder(examplesIn(registry));
  return cases.flatMap(({ place, text }) => {
    const example = repeatedBy(text);
    return example ? `${place}: “${text}” nearly repeats an example of ${example.label}, “${example.text}”` : [];
  });
}
