import { afterAll, describe, expect, it } from 'vitest';
import type { Actor } from '../../server/desk/change.ts';
import { getNotifications } from '../../server/desk/delivery/notifications.ts';
import { needsApproval } from '../../server/desk/policy.ts';
import * as commands from '../../server/desk/tickets/commands.ts';
import * as queries from '../../server/desk/tickets/queries.ts';
import type { TicketAction } from '../../server/protocol/tickets.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise, upload } = await openTestDesk();
afterAll(() => desk.connection.close());
const [requester, follower, stranger] = [await hire('employee'), await hire('employee'), await hire('employee')];
const [handler, colleague] = [await hire('handler'), await hire('handler')];
const viewers = { requester, follower, handler };

const attempts: Record<TicketAction, (actor: Actor, key: string) => Promise<unknown>> = {
  comment: (actor, key) => commands.addComment(desk, actor, { key, text: 'Hello' }),
  note: (actor, key) => commands.addComment(desk, actor, { key, text: 'Hello', internal: true }),
  attach: async (actor, key) => commands.attachFiles(desk, actor, { key, files: [(await upload(actor)).id] }),
  reassign: (actor, key) => commands.reassignTicket(desk, actor, { key, assignee: colleague.person.email }),
  prioritize: (actor, key) => commands.setPriority(desk, actor, { key, priority: 'high' }),
  start: (actor, key) => commands.startTicket(desk, actor, { key }),
  wait: (actor, key) => commands.waitOnRequester(desk, actor, { key }),
  solve: (actor, key) => commands.solveTicket(desk, actor, { key }),
  reopen: (actor, key) => commands.reopenTicket(desk, actor, { key, reason: 'Back again' }),
  cancel: (actor, key) => commands.cancelTicket(desk, actor, { key }),
  remind: (actor, key) => commands.remindAssignee(desk, actor, { key }),
  notify: (actor, key) => commands.notifyRequester(desk, actor, { key, message: 'Hello' }),
  edit: (actor, key) => commands.editTicket(desk, actor, { key, title: 'Printer eats paper' }),
  merge: (actor, key) => commands.mergeTicket(desk, actor, { key, into: survivor }),
  share: (actor, key) => commands.addFollower(desk, actor, { key, email: stranger.person.email }),
  unfollow: (actor, key) => commands.unfollowTicket(desk, actor, { key }),
  rate: (actor, key) => commands.rateTicket(desk, actor, { key, score: 5 }),
};

async function ticketAfter(command?: typeof commands.startTicket, kind: 'incident' | 'access' = 'incident') {
  const { key } = await raise(requester, { kind, forPerson: follower.person.email });
  if (command) await run(handler, command, { key });
  return key;
}

const survivor = await ticketAfter();
const tickets = {
  new: await ticketAfter(),
  started: await ticketAfter(commands.startTicket),
  unapproved: await ticketAfter(undefined, 'access'),
  solved: await ticketAfter(commands.solveTicket),
  cancelled: await ticketAfter(commands.cancelTicket),
};

const refusalOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => null,
    ({ code, words }) => ({ code, words }),
  );

it.each([
  ['requester', 'new', 'comment attach reassign prioritize solve cancel remind share'],
  ['requester', 'solved', 'comment attach reopen share rate'],
  ['requester', 'cancelled', 'share'],
  ['follower', 'new', 'comment unfollow'],
  ['follower', 'solved', 'comment unfollow'],
  ['handler', 'new', 'comment note attach reassign prioritize start wait solve cancel remind notify edit merge share'],
  ['handler', 'started', 'comment note attach reassign prioritize wait solve cancel notify edit merge share'],
  ['handler', 'unapproved', 'comment note attach reassign prioritize solve cancel remind notify edit share'],
  ['handler', 'solved', 'comment note attach reopen notify edit share'],
  ['handler', 'cancelled', 'note share'],
] as const)('lets a %s do to a %s ticket just this: %s', async (who, state, allowed) => {
  const [actor, key] = [viewers[who], tickets[state]];
  const { actions } = await queries.getTicket(desk, actor, key);
  expect(actions.join(' ')).toBe(allowed);

  for (const action of Object.keys(attempts) as TicketAction[]) {
    const refusal = await refusalOf(attempts[action](actor, key));
    expect(refusal === null, action).toBe(actions.includes(action));
    expect(await refusalOf(queries.requireAction(desk, actor, key, action)), action).toEqual(refusal);
  }
});

it('answers a stranger as it would if the ticket did not exist', async () => {
  const reads = [queries.getTicket, queries.getTicketDetail, queries.getHistory, queries.getSla, getNotifications];
  const calls = [
    ...reads.map((read) => (actor: Actor, key: string) => read(desk, actor, key)),
    ...Object.values(attempts),
  ];
  for (const call of calls) {
    const missing = await refusalOf(call(stranger, 'IT-9999'));
    expect(missing?.code).toBe('not_found');
    expect(JSON.stringify(await refusalOf(call(stranger, tickets.new)))).toBe(
      JSON.stringify(missing).replaceAll('IT-9999', tickets.new),
    );
  }
});

describe('needsApproval', () => {
  it.each([
    ['employee', { action: 'create', kind: 'incident', priority: 'high' }, false],
    ['employee', { action: 'create', kind: 'incident', priority: 'urgent', assessedPriority: 'urgent' }, false],
    ['employee', { action: 'create', kind: 'incident', priority: 'urgent', assessedPriority: 'high' }, true],
    ['operator', { action: 'create', kind: 'access' }, true],
    ['handler', { action: 'create', kind: 'recovery' }, true],
    ['employee', { action: 'reassign' }, true],
    ['handler', { action: 'reassign' }, false],
    ['employee', { action: 'prioritize', priority: 'high' }, false],
    ['employee', { action: 'prioritize', priority: 'urgent' }, true],
    ['handler', { action: 'prioritize', priority: 'urgent' }, false],
  ] as const)('for %s and %j is %s', (role, request, expected) => {
    expect(needsApproval({ role }, request)).toBe(expected);
  });
});
