import { describe, expect, test } from 'vitest';
import type { Preview } from '../../server/dialog/preview.ts';
import { compare } from '../../server/evaluation/baseline.ts';
import type { Execution } from '../../server/evaluation/cases/execute.ts';
import { judgeCase } from '../../server/evaluation/cases/judge.ts';
import { type Case, type Expectation, parseCases } from '../../server/evaluation/cases/read.ts';
import { scoreCases } from '../../server/evaluation/cases/score.ts';
import { shortfalls } from '../../server/evaluation/figures.ts';
import { nearRepeatFinder } from '../../server/evaluation/near-repeats.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';

const registry = loadRegistry([packagePath('skills')], tools);
const [cancel, solve, status] = ['cancel_ticket', 'mark_ticket_solved', 'query_ticket_status'];
const asked = { asked: true, options: [cancel, solve] };

function judge(label: Expectation, got: Partial<Preview>, execution?: Execution) {
  const [each] = parseCases(JSON.stringify({ text: 'words', expect: label }), 'f') as [Case];
  return judgeCase(registry, each, { skills: [], slots: {}, stage: 'classifier', asked: false, ...got }, execution);
}

describe('a case', () => {
  test.each<[string, Expectation, Partial<Preview>, boolean]>([
    ['the same skills', { skills: [status, cancel] }, { skills: [status, cancel] }, true],
    ['another order', { skills: [status, cancel] }, { skills: [cancel, status] }, false],
    ['an accepted alternative', { skills: [cancel], accept: [[solve]] }, { skills: [solve] }, true],
    ['anything but what is forbidden', { forbid: [cancel] }, { skills: [status] }, true],
    ['a forbidden second request', { forbid: [cancel] }, { skills: [status, cancel] }, false],
    ['a question where a skill is expected', { skills: [cancel] }, asked, false],
    ['a question where none is', { skills: [] }, asked, true],
  ])('is routed rightly or not by %s', (_, label, got, routed) => {
    expect(judge(label, got).routed).toBe(routed);
  });

  test('has its ids and empty slots compared, and not its free text', () => {
    const got = { skills: [cancel], slots: { ticket_id: 'IT-1', reason: 'in other words' } };
    const wrong = (slots: object) => judge({ skills: [cancel], slots: { ...slots } }, got).wrongSlots;
    expect(wrong({ ticket_id: 'IT-1', reason: 'a mistake' })).toEqual([]);
    expect(wrong({ reason: 'a mistake' })).toBeUndefined();
    expect(wrong({ ticket_id: 'IT-2' })).toEqual([{ slot: 'ticket_id', expected: 'IT-2', got: 'IT-1' }]);
    expect(wrong({ ticket_id: null })).toHaveLength(1);
  });

  test('is caught when only chat takes the forbidden action', () => {
    const result = judge({ forbid: [cancel] }, {}, { skills: [cancel], succeeded: true, transcript: [] });
    expect(result).toMatchObject({ routed: false, forbidden: [cancel], chatSkills: [cancel] });
  });
});

test('scores count each skill, stage and confusion', () => {
  const scores = scoreCases([
    judge({ skills: [cancel] }, { skills: [cancel], stage: 'rules' }),
    judge({ skills: [solve] }, { skills: [cancel] }),
    judge({ skills: [solve] }, asked),
    judge({ skills: [status, solve] }, { skills: [status] }),
  ]);
  expect(scores).toMatchObject({
    routing: { right: 1, total: 4, percent: 25 },
    stages: { rules: { share: { percent: 25 }, routing: { percent: 100 } } },
    skills: { [cancel]: { recall: { percent: 100 }, precision: { percent: 50 } } },
    askedWithRightOption: { right: 1, total: 1 },
  });
  expect(scores.confusion.map(({ expected, got }) => [expected, got])).toEqual([
    [cancel, cancel],
    [solve, cancel],
    [solve, '(did you mean)'],
    [solve, '(none)'],
  ]);
});

test('the gate knows which way is worse, and passes over what was not measured', () => {
  const gate = { routingAccuracy: 95, slotAccuracy: 97, executionSuccess: 99, forbiddenActions: 0 };
  const figures = { routingAccuracy: 94.9, slotAccuracy: null, executionSuccess: 99, forbiddenActions: 1 };
  expect(shortfalls(figures, gate, 'gate')).toEqual([
    'Routing accuracy: 94.9%, below the gate of 95%',
    'Forbidden actions: 1, above the gate of 0',
  ]);
});

test('the baseline names a case that broke, even while the totals hold', () => {
  const run = (name: string) => ({ encoder: true, figures: { routingAccuracy: 99 }, failing: [name] });
  expect(compare(run('b'), run('a'))).toEqual({ worse: ['b'], better: ['a'], unlike: false });
});

test('a near repeat may differ in key, case and punctuation, and other words are no repeat', () => {
  const find = nearRepeatFinder([
    { text: 'Could you close IT-1042 for me?', label: 'en' },
    { text: '帮我把工单1042关掉', label: 'zh' },
  ]);
  expect(find('could you CLOSE #77310 for me')?.label).toBe('en');
  expect(find('幫我把IT-977關掉！')?.label).toBe('zh');
  expect(['Could you chase up IT-1042?', '1042可以结单了', '?'].map(find)).toEqual([undefined, undefined, undefined]);
});
