import { afterAll, expect, it } from 'vitest';
import { commit } from '../../server/desk/commit.ts';
import { addToHandoff, listHandoffs, replyToHandoff, requestHandoff } from '../../server/desk/handoffs.ts';
import { queuedNotices } from '../../server/desk/notifications.ts';
import { monday, openTestDesk } from '../support/desk.ts';

const { desk, run, hire, heardBy } = await openTestDesk();
afterAll(() => desk.connection.close());
const sam = await hire('handler', { name: 'Sam' });

it('carries a conversation from the queue to its end', async () => {
  const emma = await hire('employee', { name: 'Emma' });
  const transcript = [{ from: 'person' as const, text: 'A person, please', at: monday }];
  const { id } = await run(emma, requestHandoff, { reason: 'Stuck', transcript });
  expect(await heardBy(sam)).toEqual(['Emma would like to talk to a person.\nStuck']);
  await expect(listHandoffs(desk, emma)).rejects.toMatchObject({ code: 'forbidden' });
  await expect(run(sam, replyToHandoff, { id })).rejects.toMatchObject({ code: 'invalid' });

  await run(sam, replyToHandoff, { id, text: 'I am here' });
  const reply = { personId: emma.person.id, text: 'I am here', from: { name: 'Sam' } };
  expect((await queuedNotices(desk, 10)).at(-1)).toMatchObject(reply);
  const addition = await addToHandoff(desk, emma, { text: 'Thanks' });
  await commit(desk, addition ? [addition] : []);
  expect(await listHandoffs(desk, sam)).toMatchObject([
    { status: 'answered', transcript: [...transcript, { from: 'handler' }, { from: 'person', text: 'Thanks' }] },
  ]);

  await run(sam, replyToHandoff, { id, done: true });
  expect(await listHandoffs(desk, sam)).toEqual([]);
  expect(await addToHandoff(desk, emma, { text: 'Any news?' })).toBeUndefined();
  await expect(run(sam, replyToHandoff, { id, text: 'One more thing' })).rejects.toMatchObject({ code: 'conflict' });
});

it('gives each person one place in the queue', async () => {
  const [first, second] = [await hire('employee'), await hire('employee')];
  await run(first, requestHandoff, { transcript: [] });
  const answers = await Promise.all([1, 2, 3].map(() => run(second, requestHandoff, { transcript: [] })));
  expect(answers.map(({ position }) => position)).toEqual([2, 2, 2]);
  expect(answers.filter(({ alreadyWaiting }) => !alreadyWaiting)).toHaveLength(1);
  expect(await listHandoffs(desk, sam)).toHaveLength(2);
});
