import { expect, it } from 'vitest';
import { seedDemo } from '../../../server/demo/seed.ts';
import { noteMailSince, queueMail } from '../../../server/desk/delivery/mailing.ts';
import { getNotifications } from '../../../server/desk/delivery/notifications.ts';
import { outboxRow } from '../../../server/desk/delivery/outbox.ts';
import { sendDue } from '../../../server/desk/delivery/queue.ts';
import { dismissDeliveries, getDeliveryStatus, retryDeliveries } from '../../../server/desk/delivery/status.ts';
import { editPerson } from '../../../server/desk/people.ts';
import { refreshSettings } from '../../../server/desk/settings/policy.ts';
import { saveSite } from '../../../server/desk/settings/sites.ts';
import { officeWeek } from '../../../server/desk/sla/policy.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { openMailer } from '../../../server/platform/mail.ts';
import { openMailingDesk, publicUrl } from '../../support/delivery.ts';

/** Emma has raised a ticket, of which Sam, the only handler, is to hear. */
async function openScene() {
  const bench = await openMailingDesk();
  const work = bench.startServer();
  const [emma, sam] = [await bench.hire('employee', { name: 'Emma' }), await bench.hire('operator', { name: 'Sam' })];
  const { key } = await bench.raise(emma);
  const mailStates = async () =>
    (await getNotifications(bench.desk, sam, key))
      .filter(({ channel }) => channel === 'email')
      .map(({ state }) => state);
  return { ...bench, work, emma, sam, key, mailStates, status: () => getDeliveryStatus(bench.desk, sam, null) };
}

it("writes in the reader's language and zone, with a link, as a machine that reads no replies", async () => {
  const { desk, work, run, hire, raise, smtp, sam } = await openScene();
  await run(sam, saveSite, { name: 'Shanghai', zone: 'Asia/Shanghai', ...officeWeek });
  await refreshSettings(desk);
  const lin = await hire('employee', { name: '林晓雯', language: 'zh', site: 'Shanghai' });
  const { key } = await raise(lin, { title: '打印机卡纸' });
  await run(sam, commands.addComment, { key, text: '马上到' });
  await work();

  const [mail] = smtp.mailFor(lin);
  expect(mail).toMatchObject({ subject: `[${key}] 打印机卡纸`, from: { address: 'deskhand@help.example.com' } });
  expect(mail?.headers).toContainEqual(expect.objectContaining({ key: 'auto-submitted', value: 'auto-generated' }));
  for (const words of ['马上到', '17:00 (Asia/Shanghai)', `${publicUrl}/tickets/${key}`, '回复不会有人查看']) {
    expect(mail?.text).toContain(words);
    expect(mail?.html).toContain(words);
  }
  expect(smtp.mailFor(sam).at(-1)?.text).toContain('09:00 (UTC)');
});

it("keeps people's words out of markup and headers", async () => {
  const { work, run, hire, raise, smtp, sam } = await openScene();
  const odd = await hire('employee', { name: 'Odd" <other@example.com>, "One' });
  const { key } = await raise(odd, { title: 'Jam\r\nBcc: other@example.com' });
  await run(sam, commands.addComment, { key, text: 'Type <img src=x> & wait' });
  await work();

  const [mail] = smtp.mailFor(odd);
  expect(mail?.envelope).toEqual([odd.person.email]);
  expect(mail?.subject).toBe(`[${key}] Jam Bcc: other@example.com`);
  expect(mail?.html).toContain('Type &lt;img src=x&gt; &amp; wait');
});

it('mails an internal note to the assignee alone, and only while they are staff', async () => {
  const { desk, work, run, hire, smtp, emma, sam, key } = await openScene();
  const [ada, lin] = [await hire('handler'), await hire('employee')];
  await run(sam, commands.addFollower, { key, email: lin.person.email });
  await run(ada, commands.startTicket, { key });
  await run(sam, commands.addComment, { key, text: 'suspect misuse', internal: true });
  await run(sam, commands.addComment, { key, text: 'Looking into it' });
  await run(sam, commands.solveTicket, { key });
  await work();

  expect(JSON.stringify(smtp.mailFor(ada))).toContain('suspect misuse');
  for (const reader of [emma, lin]) {
    expect(JSON.stringify(smtp.mailFor(reader))).toContain('Looking into it');
    expect(JSON.stringify([smtp.mailFor(reader), await getNotifications(desk, reader, key)])).not.toMatch(
      /misuse|note/,
    );
  }

  await run(sam, commands.addComment, { key, text: 'second thoughts', internal: true });
  await run(sam, editPerson, { id: ada.person.id, role: 'employee' as const });
  await work();
  expect(JSON.stringify(smtp.inbox)).not.toContain('second thoughts');
});

it('waits out a long outage with one try at a time, then sends everything in order within half a minute', async () => {
  const { work, run, wait, smtp, emma, sam, key, mailStates, status } = await openScene();
  await smtp.stop();
  for (const text of ['one', 'two', 'three']) await run(sam, commands.addComment, { key, text });
  for (let hours = 0; hours < 8; hours++) {
    wait(3_600);
    await work();
    await work();
  }
  expect(await mailStates()).toEqual(['queued', 'queued', 'queued', 'queued']);
  const { undelivered } = await status();
  expect(undelivered.map(({ attempts }) => attempts)).toEqual([8, 0, 0, 0]);
  expect(undelivered[0]?.setback).toMatchObject({ kind: 'unreachable' });

  await smtp.start();
  wait(30);
  await work();
  expect(await mailStates()).toEqual(['sent', 'sent', 'sent', 'sent']);
  expect(smtp.mailFor(emma).map(({ text }) => text?.split('\n')[1])).toEqual(['one', 'two', 'three']);
});

it('fails a refused address at once, lets others pass, and tries again when an operator says', async () => {
  const { work, run, wait, smtp, sam, key, mailStates, status } = await openScene();
  smtp.refusals.set(sam.person.email, 550);
  await run(sam, commands.addComment, { key, text: 'On my way' });
  await work();
  wait(3_600);
  await work();
  expect(await mailStates()).toEqual(['failed', 'sent']);
  expect(await status()).toMatchObject({ failed: 1, undelivered: [{ attempts: 1, setback: { kind: 'refused' } }] });

  smtp.refusals.clear();
  await run(sam, retryDeliveries, {});
  await work();
  expect(await mailStates()).toEqual(['sent', 'sent']);
});

it('lets others pass a deferred mail, and gives it up after three days', async () => {
  const { work, run, wait, smtp, sam, key, mailStates, status } = await openScene();
  smtp.refusals.set(sam.person.email, 451);
  await run(sam, commands.addComment, { key, text: 'On my way' });
  await work();
  expect(await mailStates()).toEqual(['queued', 'sent']);

  wait(3 * 24 * 3_600);
  await work();
  await run(sam, dismissDeliveries, {});
  expect(await mailStates()).toEqual(['failed', 'sent']);
  expect(await status()).toMatchObject({ queued: 0, failed: 0 });
});

it('gives up what was waiting when mail stays off, or when an operator says', async () => {
  const { work, run, wait, smtp, startServer, sam, key, mailStates, status } = await openScene();
  smtp.refusals.set('deskhand@help.example.com', 421);
  await run(sam, commands.addComment, { key, text: 'On my way' });
  await work();
  await run(sam, dismissDeliveries, { id: (await status()).undelivered[0]?.id });
  expect(await mailStates()).toEqual(['failed', 'queued']);

  wait(3 * 24 * 3_600);
  await startServer({})();
  expect((await status()).undelivered).toMatchObject([{ state: 'failed', setback: { detail: 'SMTP_URL is not set' } }]);
});

it('keeps mail while its sender is refused, which a setting can mend', async () => {
  const { work, wait, smtp, startServer, mailStates } = await openScene();
  smtp.refusals.set('deskhand@help.example.com', 553);
  await work();
  expect(await mailStates()).toEqual(['queued']);

  wait(30);
  await startServer({ SMTP_URL: smtp.url, MAIL_FROM: 'IT <it@example.com>' })();
  expect(smtp.inbox).toMatchObject([{ from: { name: 'IT', address: 'it@example.com' } }]);
});

it('sends each mail once, however many servers try', async () => {
  const { work, run, smtp, startServer, sam, key } = await openScene();
  for (const text of ['one', 'two', 'three']) await run(sam, commands.addComment, { key, text });
  await Promise.all([work(), startServer()(), startServer()()]);
  expect(smtp.inbox).toHaveLength(4);
});

it('takes over a mail whose server died while sending it', async () => {
  const { desk, work, run, wait, smtp, sam } = await openScene();
  await noteMailSince(desk, desk.clock());
  await queueMail(desk, publicUrl);
  await expect(sendDue(desk, 'mail', () => Promise.reject(new Error('Killed')))).rejects.toThrow('Killed');

  await run(sam, retryDeliveries, {});
  await work();
  expect(smtp.inbox).toEqual([]);
  wait(120);
  await work();
  expect(smtp.inbox).toHaveLength(1);
});

it('mails neither news from before mail was on, nor the demo’s past, nor a line of chat', async () => {
  const { desk, hire, raise, wait, smtp, startServer } = await openMailingDesk();
  await seedDemo(desk);
  const emma = await hire('employee');
  const { key } = await raise(emma);
  wait(1);
  const work = startServer();
  await desk.models.outbox.insertMany([outboxRow(emma.person, desk.clock(), { en: 'Hello', zh: '你好' })], {
    lean: true,
  });
  while (await desk.models.outbox.exists({ mail: true })) await work();

  expect(smtp.inbox).toEqual([]);
  expect(new Set((await getNotifications(desk, emma, key)).map(({ channel }) => channel))).toEqual(new Set(['app']));
});

it.each([
  ['smtps://it%40example.com:secret@mail.example.com', publicUrl, 'it@example.com'],
  ['smtps://apikey:secret@mail.example.com', publicUrl, 'deskhand@help.example.com'],
  ['smtp://mail.example.com', 'http://127.0.0.1:3000', 'deskhand@localhost.localdomain'],
])('finds a sender for %s at %s', (smtpUrl, url, address) => {
  expect(openMailer({ smtpUrl }, url)).toMatchObject({ server: 'mail.example.com', from: `Deskhand <${address}>` });
});

it('sends all that waits over one connection', async () => {
  const { work, raise, emma, smtp } = await openScene();
  await raise(emma);
  await raise(emma);
  await work();
  expect(smtp.inbox).toHaveLength(3);
  expect(new Set(smtp.inbox.map(({ connection }) => connection)).size).toBe(1);
});
