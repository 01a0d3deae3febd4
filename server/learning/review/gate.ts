// The release gate, for one draft: every case is routed with it and without it.
import { type CaseResult, failuresOf } from '../../evaluation/cases/judge.ts';
import type { Case } from '../../evaluation/cases/read.ts';
import { scoreCases } from '../../evaluation/cases/score.ts';
import { figureKinds, readGate } from '../../evaluation/figures.ts';
import {
  type CaseSet,
  caseSets,
  type DraftEvaluation,
  type GateFigure,
  type MovedCase,
} from '../../protocol/review.ts';
import type { EvidenceRecord } from '../records.ts';
import type { Pair } from './candidates.ts';
import { asCase, caseIdOf } from './case-sets.ts';
import { onTopic } from './topic.ts';

export interface Examination {
  skill: string;
  evidence: EvidenceRecord[];
  cases: Record<CaseSet, Case[]>;
  claims?: string[];
}

interface Tried {
  set: CaseSet;
  each: Case;
  before: CaseResult;
  after: CaseResult;
}

export async function runGate(pair: Pair, { skill, evidence, cases, claims }: Examination) {
  const tried: Tried[] = [];
  for (const set of caseSets) for (const each of cases[set]) tried.push({ set, ...(await routeBoth(pair, each)) });

  // "No skill" was the right label only while no skill served that topic.
  const isClaimable = ({ each: { expect }, before, after }: Tried) =>
    expect.skills?.length === 0 && !expect.forbid?.includes(skill) && before.routed && after.skills.join() === skill;
  const claimable = tried.filter(isClaimable);
  const textsOf = (items: { text: string }[]) => items.map(({ text }) => text);
  const topical = await onTopic(textsOf(claimable.map(({ each }) => each)), textsOf(evidence), pair.before.encoder);
  const claimed = claimable.filter(({ each }) => (claims ? claims.includes(String(each.id)) : topical.has(each.text)));

  const moved = tried.flatMap((trial): MovedCase[] => {
    const move = claimed.includes(trial) ? 'claimed' : moveOf(trial, skill);
    const { set, each } = trial;
    if (!move) return [];
    return [{ id: String(each.id), set, text: each.text, move, ...destinations(trial), claimable: isClaimable(trial) }];
  });
  const counted = tried.filter((trial) => !claimed.includes(trial));
  const figures = caseSets.flatMap((set) => figuresOf(set, counted));
  return { figures, moved, claimed: claimed.map(({ each }) => each), heldOut: await reach(pair, skill, evidence) };
}

const routeBoth = async ({ before, after }: Pair, each: Case) => ({
  each,
  before: await before.judge(each),
  after: await after.judge(each),
});

function moveOf({ before, after }: Tried, skill: string): MovedCase['move'] | undefined {
  const [had, has] = [failuresOf(before), failuresOf(after)];
  if (has.length === 0) return had.length > 0 ? 'fixed' : undefined;
  if (after.skills.includes(skill) && !before.skills.includes(skill)) return 'stolen';
  return has.some((failure) => !had.includes(failure)) ? 'broken' : undefined;
}

const destinations = ({ before, after }: Pick<Tried, 'before' | 'after'>) => ({
  before: { skills: before.skills, options: before.options },
  after: { skills: after.skills, options: after.options },
});

/** Each set is judged alone, so that a gain in one cannot hide a loss in another. */
function figuresOf(set: CaseSet, tried: Tried[]): GateFigure[] {
  const own = tried.filter((trial) => trial.set === set);
  const [was, is] = [scoreCases(own.map(({ before }) => before)), scoreCases(own.map(({ after }) => after))];
  const gate = readGate();
  const rows = [
    ['routingAccuracy', is.routing.total, was.routing.percent, is.routing.percent],
    ['slotAccuracy', is.slots.total, was.slots.percent, is.slots.percent],
    ['forbiddenActions', is.casesThatForbid, was.forbiddenActions, is.forbiddenActions],
  ] as const;
  return rows.flatMap(([figure, cases, before, after]) => {
    if (cases === 0 || before === null || after === null) return [];
    const { better } = figureKinds[figure];
    const mark = (better > 0 ? Math.min : Math.max)(gate[figure] ?? before, before);
    return { set, figure, cases, before, after, mark, passed: (after - mark) * better >= 0 };
  });
}

/** These tell how well the draft works. They are no part of the gate, where they would hide what it breaks. */
async function reach(pair: Pair, skill: string, evidence: EvidenceRecord[]): Promise<DraftEvaluation['heldOut']> {
  const results: DraftEvaluation['heldOut'] = [];
  for (const message of evidence.filter(({ heldOut }) => heldOut)) {
    const trial = await routeBoth(pair, asCase({ ...message, _id: caseIdOf(message.request), skills: [skill] }));
    results.push({ text: message.text, ...destinations(trial), reached: trial.after.routed });
  }
  return results;
}
