import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { StaleChange } from '../../../server/desk/change.ts';
import { commit } from '../../../server/desk/commit.ts';
import { saveTeam } from '../../../server/desk/teams.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { createTicket } from '../../../server/desk/tickets/create.ts';
import { getHistory, getTicket, getTicketDetail, requireAction } from '../../../server/desk/tickets/queries.ts';
import { monday, openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
beforeEach(() => setTime(monday));
await saveTeam(desk, { name: 'Network', aliases: [], categories: ['network'] });
const emma = await hire('employee', { name: 'Emma' });
const lin = await hire('employee', { name: '林晓雯', language: 'zh' });
const sam = await hire('handler', { name: 'Sam', team: 'Network' });

describe('raising a ticket', () => {
  it('writes nothing until it is committed', async () => {
    const change = await createTicket(desk, emma, { kind: 'incident', title: 'No network', description: '' });
    const { key } = change.result.ticket;
    await expect(getTicket(desk, emma, key)).rejects.toMatchObject({ code: 'not_found' });
    await commit(desk, [change]);
    expect(await getTicket(desk, emma, key)).toEqual(change.result.ticket);
  });

  it('sends it to the team that claims its category', async () => {
    expect((await raise(emma, { category: 'network' })).ticket).toMatchObject({ status: 'new', team: 'Network' });
    expect((await raise(emma, { category: 'hardware' })).ticket.team).toBeNull();
  });

  it('makes the caller the requester when a handler logs it', async () => {
    const { ticket, key } = await raise(sam, { forPerson: lin.person.email.toUpperCase() });
    expect(ticket).toMatchObject({ requester: { name: '林晓雯' }, forPerson: null });
    expect(await getHistory(desk, lin, key)).toMatchObject([{ summary: 'Sam 代林晓雯提交了工单。' }]);
  });

  it('takes a plain name for someone who is not yet hired', async () => {
    const { ticket } = await raise(emma, { kind: 'asset', forPerson: 'Noor Haddad' });
    expect(ticket).toMatchObject({ requester: { name: 'Emma' }, forPerson: { name: 'Noor Haddad', email: null } });
  });

  it('refuses an empty title and an overlong description', async () => {
    await expect(raise(emma, { title: ' ' })).rejects.toMatchObject({ code: 'invalid' });
    await expect(raise(emma, { description: 'x'.repeat(20_001) })).rejects.toMatchObject({ code: 'too_large' });
  });
});

describe('working a ticket', () => {
  it('tells its whole history in order', async () => {
    const { key } = await raise(emma);
    await run(sam, commands.startTicket, { key });
    await run(sam, commands.waitOnRequester, { key, text: 'Which one?' });
    const replied = await run(emma, commands.addComment, { key, text: 'By the kitchen.' });
    const moved = await run(sam, commands.reassignTicket, { key, assignee: 'network' });
    await run(sam, commands.solveTicket, { key, resolution: 'New roller.' });

    expect(replied.ticket).toMatchObject({ status: 'in_progress', waitingOn: null, assignee: { name: 'Sam' } });
    expect(moved.ticket).toMatchObject({ status: 'new', assignee: null, team: 'Network' });
    expect((await getHistory(desk, emma, key)).map(({ summary, text }) => [summary, text])).toEqual([
      ['Emma raised the ticket.', null],
      ['Sam started work.', null],
      ['Sam is waiting for a reply.', 'Which one?'],
      ['Emma commented.', 'By the kitchen.'],
      ['Emma replied, so the wait is over.', null],
      ['Sam moved the ticket to Network.', null],
      ['Sam marked the ticket solved.', 'New roller.'],
    ]);
  });

  it('refuses a command that would change nothing', async () => {
    const { key } = await raise(emma, { category: 'network' });
    await expect(run(sam, commands.setPriority, { key, priority: 'normal' })).rejects.toThrow('already normal');
    await expect(run(sam, commands.reassignTicket, { key, assignee: 'Network' })).rejects.toThrow('already with');
    expect(await getHistory(desk, sam, key)).toHaveLength(1);
  });

  it('assigns only to handlers and teams', async () => {
    const { key } = await raise(emma);
    const assigning = run(sam, commands.reassignTicket, { key, assignee: lin.person.email });
    await expect(assigning).rejects.toThrow('is not a handler or a team');
  });

  it('allows one reminder in half an hour', async () => {
    const { key } = await raise(emma);
    await run(emma, commands.remindAssignee, { key });
    setTime('2027-03-15T09:20Z');
    await expect(run(emma, commands.remindAssignee, { key })).rejects.toThrow('in 10 min');
    setTime('2027-03-15T09:30Z');
    await expect(requireAction(desk, emma, key, 'remind')).resolves.toMatchObject({ key });
  });
});

describe('writers at the same moment', () => {
  it('cannot save a change that was decided on an older ticket', async () => {
    const { key } = await raise(emma);
    const solving = await commands.solveTicket(desk, sam, { key });
    await run(emma, commands.cancelTicket, { key });
    await expect(commit(desk, [solving])).rejects.toBeInstanceOf(StaleChange);
    expect((await getTicket(desk, emma, key)).status).toBe('cancelled');
  });

  it('lose no comment', async () => {
    const { key } = await raise(emma);
    const texts = ['a', 'b', 'c', 'd', 'e', 'f'];
    await Promise.all(texts.map((text) => run(emma, commands.addComment, { key, text })));
    expect((await getTicketDetail(desk, emma, key)).comments.map(({ text }) => text).sort()).toEqual(texts);
  });

  it('save nothing if what goes alongside fails', async () => {
    const { key } = await raise(emma);
    const solving = await commands.solveTicket(desk, sam, { key });
    await expect(commit(desk, [solving], () => Promise.reject(new Error('no room')))).rejects.toThrow('no room');
    expect(await getTicketDetail(desk, emma, key)).toMatchObject({ status: 'new', history: [{ type: 'created' }] });
  });
});

describe('the audit trail', () => {
  it('holds each write and each refusal', async () => {
    const { key } = await raise(emma);
    const inChat = { ...emma, origin: { channel: 'chat' as const, skill: 'some_skill', quote: 'drop it' } };
    await run(inChat, commands.cancelTicket, { key, reason: 'Not needed' });
    await expect(run(lin, commands.solveTicket, { key })).rejects.toThrow();

    expect(await desk.models.audit.find({ 'values.key': key }).sort({ _id: 1 }).lean()).toMatchObject([
      {
        actor: { name: 'Emma' },
        action: 'cancelTicket',
        values: { reason: 'Not needed' },
        origin: inChat.origin,
        outcome: 'done',
      },
      { actor: { name: '林晓雯' }, outcome: 'refused', reason: expect.stringContaining('no ticket') },
    ]);
  });

  it('keeps a password out of every collection', async () => {
    const text = 'my password is Tr0ub4dor77';
    const inChat = { ...emma, origin: { channel: 'chat' as const, quote: text, slots: { reason: text } } };
    const { key } = await raise(inChat, { kind: 'access', title: text, description: text, details: { reason: text } });
    await run(emma, commands.addComment, { key, text });
    await expect(run(lin, commands.addComment, { key, text })).rejects.toThrow();

    const collections = await desk.connection.listCollections();
    const stored = await Promise.all(collections.map(({ name }) => desk.connection.collection(name).find().toArray()));
    expect(JSON.stringify(stored)).toContain('my password is');
    expect(JSON.stringify(stored)).not.toMatch(/tr0ub4dor/i);
  });
});
