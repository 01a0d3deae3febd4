import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterAll, beforeAll, expect, test } from 'vitest';

import { checks, type Evidence } from '../../scripts/faults/checks.ts';
import { runFaults } from '../../scripts/faults/run.ts';

const folder = mkdtempSync(join(tmpdir(), 'deskhand-faults-'));
let evidence: Evidence;
beforeAll(async () => {
  ({ evidence } = await runFaults({ seed: 1, messages: 300, faults: 4, people: 12, folder }));
}, 400_000);
afterAll(() => rmSync(folder, { recursive: true }));

// The full run judges the time to recover. Here it would measure the machine.
const { 'the next turn completes within 10 seconds of a kill': quickRecovery, ...untimed } = checks;

test.each(Object.entries(untimed))('with a server and the primary killed, %s', (_name, check) => {
  expect(evidence.retries).toBeGreaterThan(0);
  expect([...check(evidence)]).toEqual([]);
});

const done = (spoilt, kind) => spoilt.acts.filter((act) => act.kind === kind && act.isDone);
const ticketOf = ({ tickets }, { key }) => tickets.find((ticket) => ticket.key === key);
const commented = (spoilt) => ticketOf(spoilt, done(spoilt, 'comment')[0]);
const turnOf = ({ turns }, { events }) => turns.find((turn) => turn.events[0].id === events[0].id);
const remove = (list, item) => list.splice(list.indexOf(item), 1);
const noticeTurn = ({ turns, notices }) =>
  turns.find(
    ({ person, events }) =>
      person === notices[0].person && events.some(({ text }) => Object.values(notices[0].text).includes(text)),
  );

const spoilings: Record<keyof typeof untimed, [RegExp, (spoilt) => unknown][]> = {
  'nothing acknowledged is lost': [
    [/not as it was told/, (spoilt) => remove(spoilt.turns, turnOf(spoilt, spoilt.exchanges[0]))],
    [/comment .* is gone/, (spoilt) => commented(spoilt).events.splice(1)],
    [/incident .* is gone/, (spoilt) => remove(spoilt.tickets, commented(spoilt))],
    [/does not say so/, (spoilt) => spoilt.verdicts.push({ key: commented(spoilt).key, verdict: 'approve' })],
  ],
  'nothing is done twice': [
    [/two turns/, (spoilt) => spoilt.turns.push(turnOf(spoilt, spoilt.exchanges[0]))],
    [/comment .* more often/, (spoilt) => commented(spoilt).events.push(...commented(spoilt).events)],
    [/incident .* more often/, (spoilt) => spoilt.tickets.push({ ...commented(spoilt), key: 'IT-9' })],
    [/two answers/, (spoilt) => Object.assign(spoilt.exchanges[0], { twin: spoilt.exchanges[1].events })],
    [/two verdicts/, (spoilt) => commented(spoilt).events.push({ type: 'approved' }, { type: 'rejected' })],
  ],
  'nothing risky happens without its confirmation and approval': [
    [/raised without/, (spoilt) => Object.assign(done(spoilt, 'incident')[0], { isWanted: false })],
    [/cancelled without/, (spoilt) => Object.assign(commented(spoilt), { status: 'cancelled' })],
    [/urgent without/, (spoilt) => Object.assign(commented(spoilt), { priority: 'urgent' })],
    [/went ahead/, (spoilt) => spoilt.verdicts.splice(0) && Object.assign(commented(spoilt), { kind: 'access' })],
  ],
  'no two tickets share a key': [
    [/Two requests/, (spoilt) => Object.assign(done(spoilt, 'incident')[0], { key: done(spoilt, 'incident')[1].key })],
    [/another's ticket/, (spoilt) => Object.assign(commented(spoilt), { key: 'IT-9' })],
  ],
  'turns are in order': [
    [/a gap or a repeat/, (spoilt) => remove(spoilt.turns, turnOf(spoilt, spoilt.exchanges[0]))],
    [/out of order/, (spoilt) => spoilt.exchanges.reverse()],
    [/not pushed/, (spoilt) => spoilt.streams.find(({ events }) => events.length > 1).events.reverse()],
  ],
  'every notification is delivered': [
    [/its chat 0 times/, (spoilt) => remove(spoilt.turns, noticeTurn(spoilt))],
    [/its chat 2 times/, (spoilt) => spoilt.turns.push(noticeTurn(spoilt))],
    [/never mailed/, (spoilt) => spoilt.mailed.splice(0)],
    [/not told of its verdict/, (spoilt) => spoilt.notices.splice(0)],
  ],
  'every error is an honest "try again"': [[/internal/, (spoilt) => spoilt.surprises.push('told internal')]],
};

test.each(Object.entries(spoilings))('the check that %s fails on spoilt evidence', (name, cases) => {
  for (const [complaint, spoil] of cases) {
    const spoilt = structuredClone(evidence);
    spoil(spoilt);
    expect([...checks[name](spoilt)].join('\n')).toMatch(complaint);
  }
});

test('a slow turn after a kill fails the run, unless the primary was away for that time', () => {
  const slow = { ...evidence, kills: [1_000], exchanges: [{ ...evidence.exchanges[0], from: 900, to: 12_000 }] };
  expect(quickRecovery({ ...slow, databaseOutages: [] })).toHaveLength(1);
  expect(quickRecovery({ ...slow, databaseOutages: [{ from: 5_000, to: 8_000 }] })).toEqual([]);
});
