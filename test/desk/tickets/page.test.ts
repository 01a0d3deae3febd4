import { afterAll, describe, expect, it } from 'vitest';
import type { Actor } from '../../../server/desk/change.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { listTickets } from '../../../server/desk/tickets/list.ts';
import { getTicket, getTicketDetail } from '../../../server/desk/tickets/queries.ts';
import { listSimilar } from '../../../server/desk/tickets/similar.ts';
import { monday, openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, heardBy } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, lin] = [await hire('employee', { name: 'Emma' }), await hire('employee', { name: 'Lin' })];
const [sam, kim] = [await hire('handler', { name: 'Sam' }), await hire('handler', { name: 'Kim' })];
const found = async (actor: Actor, query: string) =>
  (await listTickets(desk, actor, { query })).tickets.map(({ key }) => key);

describe('a command from a page that is out of date', () => {
  it('is refused with who changed what', async () => {
    const { key, version } = (await raise(emma)).ticket;
    await run(sam, commands.setPriority, { key, version, priority: 'high' });
    await expect(run(kim, commands.setPriority, { key, version, priority: 'low' })).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('Sam changed the priority from normal to high.'),
    });
    expect(await getTicket(desk, sam, key)).toMatchObject({ priority: 'high' });
  });

  it('passes over comments, and changes to something else', async () => {
    const { key } = await raise(emma);
    const { version } = (await run(sam, commands.waitOnRequester, { key })).ticket;
    await run(emma, commands.addComment, { key, text: 'Here it is' });
    await run(sam, commands.editTicket, { key, version, category: 'hardware' });
    await run(kim, commands.editTicket, { key, version, title: 'Fuser overheats' });
    const { ticket } = await run(kim, commands.solveTicket, { key, version });
    expect(ticket).toMatchObject({ status: 'solved', category: 'hardware', title: 'Fuser overheats' });
    expect(await found(emma, 'fuser')).toEqual([key]);
  });

  it('loses when two handlers take a ticket at once', async () => {
    const { key, version } = (await raise(emma)).ticket;
    const takes = [sam, kim].map((actor) =>
      run(actor, commands.reassignTicket, { key, version, assignee: actor.person.email }),
    );
    expect((await Promise.allSettled(takes)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });
});

it("leaves the requester's version alone after an internal note", async () => {
  const { key, version } = (await raise(emma)).ticket;
  await run(sam, commands.addComment, { key, text: 'suspect misuse', internal: true });
  expect(await getTicket(desk, emma, key)).toMatchObject({ version });
});

it.each([
  ['unfollows', lin, commands.unfollowTicket],
  ['is removed', emma, commands.removeFollower],
])('lets a follower read and hear until she %s', async (_how, actor, leave) => {
  const { key } = await raise(emma);
  const { email } = lin.person;
  await run(emma, commands.addFollower, { key, email });
  await run(sam, commands.addComment, { key, text: 'On my way' });
  expect(await getTicketDetail(desk, lin, key)).toMatchObject({ followers: [{ name: 'Lin', email }] });

  await run(actor, leave, { key, email });
  await run(sam, commands.addComment, { key, text: 'Nearly there' });
  expect((await heardBy(lin, key)).at(-1)).toContain('On my way');
  await expect(getTicket(desk, lin, key)).rejects.toMatchObject({ code: 'not_found' });
});

it('shows the chat that raised a ticket to staff and its typist alone', async () => {
  const conversation = [{ from: 'person' as const, text: 'Lin broke the zebra again', at: monday }];
  const typist: Actor = { ...emma, origin: { channel: 'chat', conversation } };
  const { key } = await raise(typist, { kind: 'access', forPerson: lin.person.email });

  expect(await getTicketDetail(desk, emma, key)).toMatchObject({ conversation });
  expect(await getTicketDetail(desk, sam, key)).toMatchObject({ conversation });
  const elsewhere = [
    getTicketDetail(desk, lin, key),
    desk.models.audit.find().lean(),
    desk.models.approvals.find().lean(),
  ];
  expect(JSON.stringify(await Promise.all(elsewhere))).not.toContain('zebra');
  expect(await found(sam, 'zebra')).toEqual([]);
});

it('asks the requester alone for a rating, once for each solution', async () => {
  const { key } = await raise(emma, { forPerson: lin.person.email });
  await run(sam, commands.solveTicket, { key });
  expect((await heardBy(emma, key)).at(-1)).toContain('rate the help');
  expect((await heardBy(lin, key)).join()).not.toContain('rate the help');

  await expect(run(emma, commands.rateTicket, { key, score: 6 })).rejects.toMatchObject({ code: 'invalid' });
  await run(emma, commands.rateTicket, { key, score: 4, text: 'Quick' });
  expect(await getTicketDetail(desk, sam, key)).toMatchObject({ rating: { score: 4, text: 'Quick' } });
  await expect(run(emma, commands.rateTicket, { key, score: 1 })).rejects.toThrow('already rated');
  await run(emma, commands.reopenTicket, { key, reason: 'It is back' });
  expect(await getTicketDetail(desk, sam, key)).toMatchObject({ rating: null });
});

it('finds a ticket by the keys that it had in another desk', async () => {
  const { key } = await raise(emma, { formerKeys: ['help-77', 'IT-12', '#31005'] });
  for (const former of ['HELP-77', 'it-12', '31005', '#31005']) {
    expect(await getTicket(desk, emma, former)).toMatchObject({ key });
    expect(await found(emma, former)).toEqual([key]);
    expect(await found(lin, former)).toEqual([]);
    await expect(getTicket(desk, lin, former)).rejects.toMatchObject({ code: 'not_found' });
  }
});

it("shows handlers other people's similar tickets", async () => {
  const { key: earlier } = await raise(lin, { title: 'Projector flickers in the boardroom' });
  await raise(lin, { title: 'Badge reader is dead' });
  const { key } = await raise(emma, { title: 'Boardroom projector is flickering' });
  expect(await listSimilar(desk, sam, key)).toMatchObject([{ key: earlier }]);
  await expect(listSimilar(desk, emma, key)).rejects.toMatchObject({ code: 'forbidden' });
});
