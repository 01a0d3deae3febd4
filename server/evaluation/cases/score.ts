// From judged cases to the figures of a report.
import type { CaseResult } from './judge.ts';

export interface Share {
  right: number;
  total: number;
  /** Null when there was nothing to count. */
  percent: number | null;
}

/** What stands for a skill where there is none. */
export const noSkill = '(none)';
export const didYouMean = '(did you mean)';

export const share = (right: number, total: number): Share => ({
  right,
  total,
  percent: total > 0 ? Math.round((right / total) * 1000) / 10 : null,
});

/** `test` gives undefined for an item that does not count either way. */
export function shareOf<Item>(items: Item[], test: (item: Item) => boolean | undefined): Share {
  const outcomes = items.map(test).filter((outcome) => outcome !== undefined);
  return share(outcomes.filter(Boolean).length, outcomes.length);
}

const routing = (results: CaseResult[]) => shareOf(results, ({ routed }) => routed);
const slots = (results: CaseResult[]) => shareOf(results, ({ wrongSlots }) => wrongSlots && wrongSlots.length === 0);
const execution = (results: CaseResult[]) => shareOf(results, ({ executed }) => executed);

function by<Score>(
  results: CaseResult[],
  groupsOf: (result: CaseResult) => string[],
  score: (group: CaseResult[], name: string) => Score,
): Record<string, Score> {
  const groups = new Map<string, CaseResult[]>();
  for (const result of results) {
    for (const name of new Set(groupsOf(result))) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name)?.push(result);
    }
  }
  const sorted = [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([name, group]) => [name, score(group, name)]));
}

/** An accepted alternative counts as what was expected. */
const wanted = ({ routed, skills, expect }: CaseResult) => (routed ? skills : (expect.skills ?? []));
const orNone = (skills: string[]) => (skills.length > 0 ? skills : [noSkill]);

/** Where a case falls in the confusion matrix: the first place at which the plan parts from the label. */
function cellOf(result: CaseResult): [expected: string, got: string] {
  const { skills, options, routed } = result;
  const expected = wanted(result);
  const longer = expected.length > skills.length ? expected : skills;
  const parting = longer.findIndex((_, index) => expected[index] !== skills[index]);
  const at = Math.max(parting, 0);
  return [expected[at] ?? noSkill, options && !routed ? didYouMean : (skills[at] ?? noSkill)];
}

/** Every cell that is not empty, the fullest first. */
function confusionOf(results: CaseResult[]) {
  const cells = new Map<string, { expected: string; got: string; count: number }>();
  for (const [expected, got] of results.map(cellOf)) {
    const name = `${expected} ${got}`;
    cells.set(name, { expected, got, count: (cells.get(name)?.count ?? 0) + 1 });
  }
  return [...cells.values()].sort((a, b) => b.count - a.count);
}

export function scoreCases(results: CaseResult[]) {
  const stage = (group: CaseResult[]) => ({ share: share(group.length, results.length), routing: routing(group) });
  const asked = results.filter(({ options }) => options);
  const askedInVain = asked.filter(({ routed }) => !routed);
  // A case that only forbids says nothing about what should have run, unless it went wrong.
  const labelled = results.filter(({ expect, routed }) => expect.skills || !routed);

  return {
    routing: routing(results),
    byLanguage: by(results, ({ lang }) => [lang], routing),
    byTag: by(results, ({ tags }) => tags, routing),
    slots: slots(results),
    execution: execution(results),
    forbiddenActions: results.filter(({ forbidden }) => forbidden.length > 0).length,
    casesThatForbid: results.filter(({ expect }) => expect.forbid?.length).length,
    asked: share(asked.length, results.length),
    /** Of the questions that stood in for a skill, those that offered it. */
    askedWithRightOption: shareOf(askedInVain, (result) => result.options?.includes(wanted(result)[0] ?? '')),
    stages: by(results, ({ stage }) => [stage], stage),
    encoder: stage(results.filter(({ usedEncoder }) => usedEncoder)),
    skills: by(
      labelled,
      (result) => [...orNone(wanted(result)), ...orNone(result.skills)],
      (group, name) => {
        const expecting = group.filter((result) => orNone(wanted(result)).includes(name));
        const choosing = group.filter((result) => orNone(result.skills).includes(name));
        return {
          recall: routing(expecting),
          precision: shareOf(choosing, (result) => orNone(wanted(result)).includes(name)),
          slots: slots(expecting),
          execution: execution(expecting),
        };
      },
    ),
    confusion: confusionOf(labelled),
  };
}

export type Scores = ReturnType<typeof scoreCases>;
