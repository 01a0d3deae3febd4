import { afterAll, expect, it } from 'vitest';
import { StaleChange } from '../../server/desk/change.ts';
import { commit } from '../../server/desk/commit.ts';
import { getNotifications, markDelivered, queuedNotices } from '../../server/desk/delivery/notifications.ts';
import { describeChange, watchedCollections } from '../../server/desk/live.ts';
import { saveTeam } from '../../server/desk/teams.ts';
import * as commands from '../../server/desk/tickets/commands.ts';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise, heardBy, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
await saveTeam(desk, { name: 'Network', aliases: [], categories: ['network'] });
const emma = await hire('employee', { name: 'Emma' });
const lin = await hire('employee', { name: '林晓雯', language: 'zh' });
const sam = await hire('handler', { name: 'Sam', team: 'Network' });
const ada = await hire('handler', { name: 'Ada' });

const recipients = async (key: string) =>
  (await getNotifications(desk, sam, key)).map(({ recipient }) => recipient.name);

it('keeps an internal note from the requester and followers', async () => {
  const { key } = await raise(emma, { forPerson: lin.person.email });
  await run(sam, commands.startTicket, { key });
  setTime('2027-03-15T10:00Z');
  const before = await getTicketDetail(desk, emma, key);
  const toldBefore = await getNotifications(desk, emma, key);
  await run(ada, commands.addComment, { key, text: 'suspect misuse', internal: true });
  expect(await getTicketDetail(desk, emma, key)).toEqual(before);
  expect(await getNotifications(desk, emma, key)).toEqual(toldBefore);

  await run(sam, commands.addComment, { key, text: 'Looking into it' });
  await run(sam, commands.solveTicket, { key });
  for (const reader of [emma, lin]) {
    const heard = (await heardBy(reader, key)).join();
    expect(heard).toContain('Looking into it');
    expect(heard).not.toContain('misuse');
  }
  expect((await heardBy(sam, key)).join()).toContain('suspect misuse');
});

it('keeps a note from a handler who is both requester and assignee', async () => {
  const { key } = await raise(sam);
  await run(sam, commands.startTicket, { key });
  await run(ada, commands.addComment, { key, text: 'suspect misuse', internal: true });
  expect(await heardBy(sam, key)).toEqual([]);
});

it('sends a reminder to the assignee, or else the team, or else every handler', async () => {
  const [assigned, teamed, loose] = [await raise(emma), await raise(emma, { category: 'network' }), await raise(emma)];
  await run(ada, commands.startTicket, { key: assigned.key });
  const reminded = [];
  for (const { key } of [assigned, teamed, loose]) {
    const earlier = (await recipients(key)).length;
    await run(emma, commands.remindAssignee, { key });
    reminded.push((await recipients(key)).slice(earlier).sort());
  }
  expect(reminded).toEqual([['Ada'], ['Sam'], ['Ada', 'Sam']]);
});

it("gives a message its sender, in the recipient's language", async () => {
  const { key } = await raise(lin, { title: '打印机卡纸' });
  await run(sam, commands.notifyRequester, { key, message: '请来前台取件' });
  expect((await queuedNotices(desk, 100)).at(-1)).toMatchObject({
    personId: lin.person.id,
    ticket: key,
    from: { name: 'Sam' },
    text: `${key}（打印机卡纸）：Sam 发来消息。\n请来前台取件`,
  });
});

it('says "sent" only after delivery, which happens once', async () => {
  const { key } = await raise(emma, { category: 'network' });
  expect(await getNotifications(desk, emma, key)).toMatchObject([{ state: 'queued', recipient: { name: 'Sam' } }]);

  const id = (await queuedNotices(desk, 100)).find(({ ticket }) => ticket === key)?.id ?? '';
  await commit(desk, [markDelivered(desk, id)]);
  await expect(commit(desk, [markDelivered(desk, id)])).rejects.toBeInstanceOf(StaleChange);
  expect(await getNotifications(desk, emma, key)).toMatchObject([{ state: 'sent' }]);
  expect(await heardBy(sam, key)).toEqual([]);
});

it('tells open pages of a comment, but only handlers of a note', async () => {
  const { key } = await raise(emma);
  await run(sam, commands.addComment, { key, text: 'suspect misuse', internal: true });
  await run(sam, commands.addComment, { key, text: 'On my way' });

  const audiences = [];
  for (const collection of watchedCollections) {
    for (const record of await desk.connection.collection(collection).find().sort({ _id: 1 }).toArray()) {
      const live = describeChange(collection, record);
      if (live?.change.kind === 'ticket' && live.change.key === key) audiences.push(live.audience.personIds);
    }
  }
  expect(audiences).toEqual([[emma.person.id], [], [emma.person.id]]);
});
