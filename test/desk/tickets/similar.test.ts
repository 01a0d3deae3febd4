import { afterAll, expect, it } from 'vitest';
import { solveTicket } from '../../../server/desk/tickets/commands.ts';
import { findSimilar } from '../../../server/desk/tickets/similar.ts';
import { openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, other, sam] = [await hire('employee'), await hire('employee'), await hire('handler')];

const printer = await raise(emma, { title: 'The third-floor printer keeps jamming' });
const laptop = await raise(emma, { title: 'Laptop battery drains in an hour' });
const mail = await raise(emma, { title: '邮箱收不到外部邮件' });
const vpn = await raise(emma, { title: 'VPN disconnects every few minutes' });
await raise(emma, { kind: 'asset', title: 'A second monitor' });
await run(sam, solveTicket, { key: vpn.key });

it.each([
  ['the printer is jammed again', printer.key],
  ['printer on the third floor is still jamming, and I have a contract to send', printer.key],
  ['my laptop battery is draining really fast', laptop.key],
  ['我的邮箱还是收不到邮件', mail.key],
  ['my laptop screen is cracked', undefined],
  ['no wifi on the third floor', undefined],
  ['my second monitor is broken', undefined],
  ['邮箱密码过期了', undefined],
  ['it is not working', undefined],
])('for "%s" finds %s', async (text, key) => {
  expect((await findSimilar(desk, emma, { text })).open?.key).toBe(key);
});

it("looks at a colleague's tickets only for someone who may see them", async () => {
  const question = { text: 'the printer is jammed', forPerson: emma.person.email };
  expect((await findSimilar(desk, sam, question)).open?.key).toBe(printer.key);
  expect((await findSimilar(desk, other, question)).open).toBeNull();
  expect((await findSimilar(desk, sam, { text: question.text })).open).toBeNull();
});

it('offers a solved ticket for two weeks', async () => {
  const question = { text: 'the VPN is disconnecting again' };
  expect(await findSimilar(desk, emma, question)).toMatchObject({ open: null, solved: { key: vpn.key } });
  setTime('2027-03-30T09:00Z');
  expect((await findSimilar(desk, emma, question)).solved).toBeNull();
});
