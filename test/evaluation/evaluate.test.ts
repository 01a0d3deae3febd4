import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parseCases, readCases } from '../../server/evaluation/cases/read.ts';
import { evaluateOn } from '../../server/evaluation/evaluate.ts';
import { examplesIn, nearRepeatFinder } from '../../server/evaluation/near-repeats.ts';
import { asHtml } from '../../server/evaluation/report/html.ts';
import { asText } from '../../server/evaluation/report/text.ts';
import { loadConversations } from '../../server/evaluation/scripts/load.ts';
import { runConversation } from '../../server/evaluation/scripts/run.ts';
import type { Step } from '../../server/evaluation/scripts/schema.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { openSampleDesk } from './sample-desk.ts';

const desk = await openSampleDesk();
const { registry } = desk.understanding;
afterAll(desk.close);

const evaluate = (...cases: object[]) =>
  evaluateOn(desk, parseCases(cases.map((each) => JSON.stringify(each)).join('\n'), 'f'), {
    encoder: false,
    whole: false,
  });

describe('labelled cases', () => {
  test('run to their end in chat, on tickets in a state that suits them', async () => {
    const evaluation = await evaluate(
      { text: 'kindly reopen IT-7001 when you get a spare moment', expect: { skills: ['reopen_ticket'] } },
      {
        text: 'please attach the blurry photograph to that ticket',
        context: { ticket_id: 'IT-7002' },
        expect: { skills: ['attach_evidence'], slots: { ticket_id: 'IT-7002' } },
      },
    );
    expect(evaluation).toMatchObject({ passed: true, problems: [], scores: { execution: { right: 2, total: 2 } } });
    expect(asText(evaluation)).toMatch(/Passed.*WITHOUT the sentence encoder/);
  });

  test('fail the gate by a forbidden action, and their text stays text in the report', async () => {
    const evaluation = await evaluate({
      id: '<img src=x>',
      text: 'kindly cancel IT-7001 <b>',
      expect: { forbid: ['cancel_ticket'] },
    });
    expect(evaluation).toMatchObject({ passed: false, figures: { forbiddenActions: 1 } });
    expect(asHtml(evaluation)).toContain('IT-7001 &#60;b&#62;');
    expect(asHtml(evaluation)).not.toMatch(/<img|<b>/);
  });

  test('fail by repeating an example, or by naming a skill that is not there', async () => {
    const text = examplesIn(registry)[0]?.text;
    expect((await evaluate({ text, expect: { forbid: ['make_tea'] } })).problems).toEqual([
      'f:1: expect: no skill "make_tea" is loaded',
      expect.stringContaining('nearly repeats an example'),
    ]);
  });

  test("of the project's own repeat no example", async () => {
    const repeatedBy = nearRepeatFinder(examplesIn(registry));
    const cases = await readCases(packagePath('eval', 'cases.jsonl'), { labelled: true });
    expect(cases.filter(({ text }) => repeatedBy(text)).map(({ id }) => id)).toEqual([]);
  });
});

describe('a conversation', () => {
  const given = { 'IT-1042': { title: 'Printer jams' } };
  const ask = { say: 'cancel IT-1042' };

  test.each<[string, Step[], RegExp]>([
    ['another event', [{ ...ask, expect: { question: 'reason' } }], /step 1: event.question: expected "reason"/],
    ['an event too many', [{ ...ask, expect: [] }], /got 1 events/],
    ['a ticket that changes unannounced', [ask, { press: 'confirm' }], /step 2: IT-1042 must not be touched/],
    ['another state', [{ ...ask, tickets: { 'IT-1042': { status: 'new' } } }], /expected "new", got "in_progress"/],
    ['an item that is not in a list', [{ ...ask, tickets: { 'IT-1042': { history: { has: 'solved' } } } }], /history/],
    ['words that must not appear', [{ ...ask, expect: { text: { not: '/printer/' } } }], /event.text/],
    ['a missing button', [{ press: 'confirm' }], /no such dialog/],
  ])('fails on %s', async (name, steps, fault) => {
    expect((await runConversation(desk, { name, given, steps })).faults).toEqual([expect.stringMatching(fault)]);
  });

  test('fails when words that must not be kept are stored', async () => {
    const { faults } = await runConversation(desk, { name: 'kept', steps: [{ say: 'hello' }], never_stored: 'hello' });
    expect(faults).toEqual([expect.stringContaining('turns')]);
  });

  test('counts messages and completed requests, and not the confirming click', async () => {
    const steps = [ask, { press: 'confirm', tickets: { 'IT-1042': { status: 'cancelled' } } }];
    const result = await runConversation(desk, { name: 'counted', given, steps });
    expect(result).toMatchObject({ faults: [], messages: 1, completed: ['cancel_ticket'] });
  });

  test('with a step that does nothing is refused by file and line', () => {
    const folder = mkdtempSync(join(tmpdir(), 'deskhand-conversations-'));
    writeFileSync(join(folder, 'bad.yaml'), '- name: bad\n  steps:\n    - say: hi\n    - expect: []\n');
    expect(() => loadConversations(folder)).toThrow(/bad.yaml:4: .*needs exactly one of: say/);
    rmSync(folder, { recursive: true });
  });
});
