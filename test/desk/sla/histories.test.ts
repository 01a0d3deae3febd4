import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deskActor } from '../../../server/desk/desk-actor.ts';
import { objectionTo } from '../../../server/desk/policy.ts';
import { defaultSlaPolicy } from '../../../server/desk/sla/policy.ts';
import { type Command, decide } from '../../../server/desk/tickets/decide.ts';
import { raise } from '../../../server/desk/tickets/raise.ts';
import type { Person } from '../../../server/protocol/people.ts';
import type { Priority } from '../../../server/protocol/tickets.ts';

// From a Friday's midnight in London. The clocks go forward that Sunday, so work then starts at 08:00 UTC.
const start = Date.parse('2027-03-26T00:00Z');
const at = (minute: number) => new Date(start + minute * 60_000);
function isWorking(minute: number) {
  const day = Math.floor(minute / 1440);
  const time = (minute % 1440) + (day > 2 ? 60 : 0);
  return ![1, 2].includes(day % 7) && time >= 540 && time < 1080;
}

const sla = defaultSlaPolicy('Europe/London');
const emma: Person = { ...deskActor.person, id: 'emma', role: 'employee' };
const sam: Person = { ...deskActor.person, id: 'sam', role: 'handler' };
const call = { action: 'test', values: {} };
const sceneOf = (person: Person, minute: number) => ({
  actor: { ...deskActor, person },
  now: at(minute),
  sla,
  staff: [sam],
});

const text = 'Some words';
const moves: { by: Person; command: Command; responds?: true; running?: boolean }[] = [
  { by: sam, command: { action: 'note', text } },
  { by: sam, command: { action: 'start' }, running: true },
  { by: sam, command: { action: 'comment', text }, responds: true },
  { by: sam, command: { action: 'wait' }, responds: true, running: false },
  { by: sam, command: { action: 'solve' }, responds: true, running: false },
  { by: sam, command: { action: 'prioritize', priority: 'high' } },
  { by: sam, command: { action: 'prioritize', priority: 'urgent' } },
  { by: emma, command: { action: 'solve' }, running: false },
  { by: emma, command: { action: 'reopen', text }, running: true },
];
const histories = fc.array(fc.tuple(fc.integer({ min: 0, max: 900 }), fc.constantFrom(...moves)), { maxLength: 8 });

it('times both clocks of any history as a count of every minute does', () => {
  const property = fc.property(fc.nat(1440), histories, (raisedAt, history) => {
    const form = { kind: 'incident' as const, title: 'Printer jams', description: '', number: 1, teams: [] };
    let { ticket } = raise(sceneOf(emma, raisedAt), form, call);
    let [now, running, priority, respondedIn] = [raisedAt, true, 'normal' as Priority, null as object | null];
    const counted: number[] = [];
    const pass = (minutes: number) => {
      for (const end = now + minutes; now < end; now++) if (running && isWorking(now)) counted.push(now);
    };
    const usingUp = (target: number) => at((counted[target - 1] ?? Infinity) + 1);

    for (const [pause, move] of history) {
      pass(pause);
      const { by, command } = move;
      const isNoChange = command.action === 'prioritize' && command.priority === priority;
      if (isNoChange || objectionTo(by, ticket, command.action, at(now))) continue;
      ticket = decide(sceneOf(by, now), ticket, command, call).ticket;
      if (move.responds)
        respondedIn ??= { minutes: counted.length, met: !(usingUp(sla.targets[priority].response) < at(now)) };
      if (command.action === 'prioritize') priority = command.priority;
      running = move.running ?? running;
    }
    pass(7 * 1440);
    const { response, resolution } = sla.targets[priority];
    expect(ticket).toMatchObject({
      respondedIn,
      respondBy: running && !respondedIn ? usingUp(response) : null,
      dueAt: running ? usingUp(resolution) : null,
    });
  });
  fc.assert(property, { seed: 11, numRuns: 150 });
});
