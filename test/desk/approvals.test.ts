import { afterAll, describe, expect, it } from 'vitest';
import { decideApproval, listApprovals } from '../../server/desk/approvals.ts';
import type { Actor } from '../../server/desk/change.ts';
import { editPerson } from '../../server/desk/people.ts';
import { editTeam, removeTeam } from '../../server/desk/settings/teams.ts';
import * as commands from '../../server/desk/tickets/commands.ts';
import { getHistory, getTicket } from '../../server/desk/tickets/queries.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise, heardBy } = await openTestDesk();
afterAll(() => desk.connection.close());
const emma = await hire('employee', { name: 'Emma' });
const sam = await hire('handler', { name: 'Sam Reid' });
const ada = await hire('operator', { name: 'Ada' });

const approve = (actor: Actor, id: string | null, reason?: string) =>
  run(actor, decideApproval, { id: id ?? '', verdict: 'approve', reason });
const reject = (actor: Actor, id: string | null, reason?: string) =>
  run(actor, decideApproval, { id: id ?? '', verdict: 'reject', reason });
const listedFor = async (actor: Actor, key: string) =>
  (await listApprovals(desk, actor)).filter(({ ticket }) => ticket === key);
const ticketNow = (key: string) => getTicket(desk, ada, key);

describe('an access request', () => {
  it('waits, whatever is commented, until a handler approves', async () => {
    const origin = { channel: 'chat' as const, skill: 'some_skill', slots: { system: 'SAP' }, quote: 'I need SAP' };
    const { key, approval } = await raise({ ...emma, origin }, { kind: 'access', title: 'SAP' });
    const { ticket } = await run(emma, commands.addComment, { key, text: 'Any news?' });
    expect(ticket).toMatchObject({ status: 'waiting', waitingOn: 'approval' });
    expect(await listedFor(sam, key)).toMatchObject([
      { id: approval, skill: 'some_skill', slots: { system: 'SAP' }, quote: 'I need SAP', requester: { name: 'Emma' } },
    ]);

    expect(await approve(sam, approval)).toMatchObject({ status: 'approved' });
    expect(await ticketNow(key)).toMatchObject({ status: 'new', waitingOn: null });
    expect(await listedFor(sam, key)).toEqual([]);
    expect(await desk.models.audit.find({ ticket: key, action: 'createTicket' }).sort({ _id: 1 }).lean()).toMatchObject(
      [
        { outcome: 'awaiting_approval', approver: null },
        { outcome: 'done', actor: { name: 'Emma' }, approver: { name: 'Sam Reid' }, origin },
      ],
    );
  });

  it('is cancelled by a rejection, and the requester hears why', async () => {
    const { key, approval } = await raise(emma, { kind: 'access', priority: 'urgent' });
    await reject(sam, approval, 'Ask your manager first.');
    expect(await ticketNow(key)).toMatchObject({ status: 'cancelled', priority: 'normal' });
    expect(await listedFor(sam, key)).toEqual([]);
    expect(await heardBy(emma, key)).toEqual([expect.stringMatching(/rejected.*Ask your manager first/s)]);
  });

  it('cannot get round its approval by being solved and reopened', async () => {
    const { key, approval } = await raise(emma, { kind: 'access' });
    await run(emma, commands.solveTicket, { key });
    await expect(approve(sam, approval)).rejects.toThrow('withdrawn');
    const reopened = await run(emma, commands.reopenTicket, { key, reason: 'Still needed' });
    expect(reopened.ticket).toMatchObject({ status: 'waiting', waitingOn: 'approval' });

    await approve(sam, reopened.approval);
    await run(sam, commands.solveTicket, { key });
    const again = await run(emma, commands.reopenTicket, { key, reason: 'It does not work' });
    expect(again).toMatchObject({ approval: null, ticket: { status: 'new' } });
  });
});

describe('who may decide', () => {
  it.each([
    ['asked for it', () => raise(sam, { kind: 'access' })],
    ['logged it for a caller', () => raise(sam, { kind: 'access', forPerson: emma.person.email })],
    ['is the person that it is for', () => raise(emma, { kind: 'access', forPerson: sam.person.email })],
    ['is that person by name alone', () => raise(emma, { kind: 'access', forPerson: 'sam reid' })],
  ])('not a handler who %s', async (_name, ask) => {
    const { key, approval } = await ask();
    expect(await listedFor(sam, key)).toEqual([]);
    await expect(approve(sam, approval)).rejects.toMatchObject({ code: 'forbidden' });
    expect(await approve(ada, approval)).toMatchObject({ status: 'approved' });
  });

  it('not the handler who logged it, after its requester has reopened it', async () => {
    const { key } = await raise(sam, { kind: 'access', forPerson: emma.person.email });
    await run(sam, commands.solveTicket, { key });
    const { approval } = await run(emma, commands.reopenTicket, { key, reason: 'Still needed' });
    await expect(approve(sam, approval)).rejects.toMatchObject({ code: 'forbidden' });

    const raised = await run(emma, commands.setPriority, { key, priority: 'urgent' });
    expect(await approve(sam, raised.approval)).toMatchObject({ status: 'approved' });
  });

  it.each([
    ['Noor Aziz', { name: 'Noor Aziz' }],
    ['Kit@example.com', { email: 'kit@example.com' }],
  ])('not %s, for whom it was asked before they were hired', async (forPerson, traits) => {
    const { key, approval } = await raise(emma, { kind: 'access', forPerson });
    const newcomer = await hire('handler', traits);
    expect(await listedFor(newcomer, key)).toEqual([]);
    await expect(approve(newcomer, approval)).rejects.toMatchObject({ code: 'forbidden' });
    expect(await approve(sam, approval)).toMatchObject({ status: 'approved' });
  });

  it('no employee', async () => {
    const [{ approval }, other] = [await raise(emma, { kind: 'access' }), await hire('employee')];
    expect(await listApprovals(desk, other)).toEqual([]);
    await expect(approve(other, approval)).rejects.toMatchObject({ code: 'forbidden' });
  });
});

describe('verdicts', () => {
  it('let the first stand, and tell the other handler whose it was', async () => {
    const { key, approval } = await raise(emma, { kind: 'access' });
    const [approving, rejecting] = await Promise.allSettled([approve(sam, approval), reject(ada, approval)]);
    const [loser, status, message] =
      approving.status === 'fulfilled'
        ? [rejecting, 'new', 'Sam Reid has already approved this request.']
        : [approving, 'cancelled', 'Ada has already rejected this request.'];

    expect(loser).toMatchObject({ status: 'rejected', reason: { code: 'conflict', message } });
    expect((await ticketNow(key)).status).toBe(status);
    expect(await heardBy(emma, key)).toHaveLength(1);
  });

  it('may be repeated, to no further effect', async () => {
    const { key, approval } = await raise(emma, { kind: 'access' });
    const answers = await Promise.all([approve(sam, approval), approve(sam, approval), approve(ada, approval)]);
    expect(answers.map(({ status }) => status)).toEqual(['approved', 'approved', 'approved']);
    expect((await getHistory(desk, emma, key)).filter(({ type }) => type === 'approved')).toHaveLength(1);
  });

  it('come too late for a cancelled request', async () => {
    const { key, approval } = await raise(emma, { kind: 'access' });
    await run(emma, commands.cancelTicket, { key });
    await expect(approve(sam, approval)).rejects.toMatchObject({ code: 'conflict' });
    expect((await ticketNow(key)).status).toBe('cancelled');
  });

  it('on a recovery record an identity check, each time', async () => {
    const { key, approval } = await raise(emma, { kind: 'recovery' });
    await expect(approve(sam, approval, ' ')).rejects.toThrow('how you checked');
    await approve(sam, approval, 'Called back');
    await run(sam, commands.solveTicket, { key });
    await run(emma, commands.reopenTicket, { key, reason: 'Locked again' });
    expect(await listedFor(sam, key)).toMatchObject([{ needsIdentityCheck: true }]);
  });
});

describe("an employee's move or raise", () => {
  it('changes nothing until it is approved', async () => {
    const { key } = await raise(emma);
    const move = await run(emma, commands.reassignTicket, { key, assignee: sam.person.email });
    const urge = await run(emma, commands.setPriority, { key, priority: 'urgent', reason: 'Payroll is due' });
    expect(urge.ticket).toMatchObject({ status: 'new', assignee: null, priority: 'normal' });
    await expect(run(emma, commands.setPriority, { key, priority: 'urgent' })).rejects.toThrow('already waiting');
    expect(await listedFor(ada, key)).toMatchObject([
      { summary: `Move ${key} (Printer jams) to Sam Reid.` },
      { summary: `Raise ${key} (Printer jams) to urgent.`, quote: 'Payroll is due' },
    ]);

    await reject(ada, move.approval);
    await approve(ada, urge.approval);
    const expected = { status: 'new', assignee: null, priority: 'urgent', dueAt: '2027-03-15T10:00:00.000Z' };
    expect(await ticketNow(key)).toMatchObject(expected);
  });

  it('files a new ticket at the assessed priority', async () => {
    const { key, ticket, approval } = await raise(emma, { priority: 'urgent', assessedPriority: 'high' });
    expect(ticket).toMatchObject({ status: 'new', priority: 'high' });
    await approve(sam, approval);
    expect((await ticketNow(key)).priority).toBe('urgent');

    const lost = await raise(emma, { priority: 'urgent', assessedPriority: 'urgent' });
    expect(lost).toMatchObject({ approval: null, ticket: { priority: 'urgent' } });
  });

  it('is withdrawn by a later change of the same thing', async () => {
    const { key } = await raise(emma);
    const { approval } = await run(emma, commands.setPriority, { key, priority: 'urgent' });
    await run(emma, commands.setPriority, { key, priority: 'low' });
    await expect(approve(sam, approval)).rejects.toThrow('withdrawn');
  });

  it('is not carried out if its team has gone', async () => {
    await run(ada, editTeam, { name: 'Printers', aliases: [], categories: [] });
    const { key } = await raise(emma);
    const { approval } = await run(emma, commands.reassignTicket, { key, assignee: 'Printers' });
    await run(ada, removeTeam, { name: 'Printers' });
    await expect(approve(sam, approval)).rejects.toThrow('no longer a team called Printers');
    expect(await reject(sam, approval)).toMatchObject({ status: 'rejected' });
  });

  it('is not carried out if its assignee has left the desk', async () => {
    const [{ key }, leaver] = [await raise(emma), await hire('handler')];
    const { approval } = await run(emma, commands.reassignTicket, { key, assignee: leaver.person.email });
    await run(ada, editPerson, { id: leaver.person.id, role: 'employee' });
    await expect(approve(sam, approval)).rejects.toThrow('no longer handles tickets');
  });
});
