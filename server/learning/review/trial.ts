// Trying a draft before it is approved.
import type { Actor } from '../../desk/change.ts';
import type { Understanding } from '../../dialog/understanding.ts';
import { GoldenCases } from '../../evaluation/scripts/schema.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Role } from '../../protocol/basics.ts';
import type { DraftEvaluation, DraftFiles, TestChat, TestMove } from '../../protocol/review.ts';
import type { SkillFiles } from '../../registry/skill-files.ts';
import { readYaml } from '../../registry/yaml-file.ts';
import type { DraftRecord } from '../records.ts';
import type { Candidates } from './candidates.ts';
import { casesOfDesk } from './case-sets.ts';
import { runGate } from './gate.ts';
import { goldenFile, outcomeOf, type ReviewContext, requireSound } from './inspect.ts';
import { openTestChat } from './test-chat.ts';

export type TrialContext = ReviewContext & { candidates: Candidates };

interface Version {
  skill: string;
  files: SkillFiles;
}

export async function examine(
  context: TrialContext,
  actor: Actor,
  draft: DraftRecord,
  version: Version,
  claims?: string[],
) {
  const pair = await context.candidates(version.files);
  const cases = await casesOfDesk(context.desk, pair.before.registry);
  const { claimed, ...gate } = await runGate(pair, { skill: version.skill, evidence: draft.evidence, cases, claims });
  // More examples change nothing in how a skill runs.
  const failedRuns = draft.kind === 'skill' ? await runOwnCases(context, actor, pair.after, version) : [];
  const passed = failedRuns.length === 0 && gate.figures.every((figure) => figure.passed);
  const evaluation: DraftEvaluation = { passed, ...gate, failedRuns };
  return { evaluation, claimed, registry: pair.after.registry };
}

export async function evaluateDraft(
  context: TrialContext,
  actor: Actor,
  draft: DraftRecord,
  { files, claims }: { files?: DraftFiles; claims?: string[] },
): Promise<DraftEvaluation> {
  return (await examine(context, actor, draft, await versionOf(context, draft, files), claims)).evaluation;
}

/** The operator speaks, in any role. */
export async function chatWithDraft(
  context: TrialContext,
  actor: Actor,
  draft: DraftRecord,
  { files, moves, role = 'employee' }: { files?: DraftFiles; moves: TestMove[]; role?: Role },
): Promise<TestChat> {
  const { after } = await context.candidates((await versionOf(context, draft, files)).files);
  const play = openTestChat(context, after, { ...actor.person, role });
  const turns: TestChat['turns'] = [];
  for (const move of moves) {
    const { events, held } = await play(move);
    turns.push({ events, held });
  }
  return { turns };
}

async function versionOf(context: ReviewContext, draft: DraftRecord, edits?: DraftFiles): Promise<Version> {
  const outcome = await outcomeOf(context, draft, edits);
  if (draft.kind !== 'article') requireSound(outcome);
  if (outcome.files) return { skill: outcome.skill, files: outcome.files };
  throw new Refusal('invalid', {
    en: 'An article changes no skill, so there is nothing to try.',
    zh: '文章不会改动技能，因此无需测试。',
  });
}

/** A card can load and still fail as it runs. The tickets that a case is given are not here, so a refusal is no fault. */
async function runOwnCases(context: ReviewContext, actor: Actor, candidate: Understanding, { skill, files }: Version) {
  const role = candidate.registry.find(skill)?.roles[0] ?? 'employee';
  const failures: string[] = [];
  for (const { name, message = name, input } of readYaml(goldenFile, files[goldenFile] ?? '[]', GoldenCases).data ??
    []) {
    const play = openTestChat(context, candidate, { ...actor.person, role });
    const turns = [await play({ text: message, choice: { skill, slots: input } }), await play({ answer: 'confirm' })];
    const failed = turns.flatMap(({ runs }) => runs).find(({ status }) => status === 'failed');
    if (failed) failures.push(`${name}: ${failed.error}`);
  }
  return failures;
}
