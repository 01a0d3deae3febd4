import { expect, it } from 'vitest';
import { setWeeklyReport } from '../../../server/desk/reports/weekly.ts';
import { openMailingDesk, publicUrl } from '../../support/delivery.ts';

it('mails last week to each operator who wants it, once, even when Monday was missed', async () => {
  const { hire, raise, run, setTime, smtp, startServer } = await openMailingDesk();
  const [ada, wen, quiet] = [
    await hire('operator'),
    await hire('operator', { language: 'zh' }),
    await hire('operator'),
  ];
  const [handler, servers] = [await hire('handler'), [startServer(), startServer()]];
  await run(quiet, setWeeklyReport, { weeklyReport: false });
  await raise(handler);
  async function reportsAt(time: string) {
    setTime(time);
    for (const _ of ['queue', 'send']) await Promise.all(servers.map((work) => work()));
    return smtp.inbox.filter(({ text }) => text?.includes('/reports'));
  }

  expect(await reportsAt('2027-03-15T10:00Z')).toEqual([]);
  expect(await reportsAt('2027-03-22T07:59Z')).toEqual([]);
  const reports = await reportsAt('2027-03-24T12:00Z');
  expect(reports).toMatchObject([
    { envelope: [ada.person.email], subject: 'Help desk report: 15 Mar 2027 to 21 Mar 2027' },
    { envelope: [wen.person.email], subject: expect.stringContaining('服务台周报') },
  ]);
  for (const words of ['Raised: 1 / 0', 'Abandoned: 0 / 0', `${publicUrl}/reports?period=2027-03-15~2027-03-21`]) {
    expect(reports[0]?.text).toContain(words);
  }
  expect(await reportsAt('2027-03-28T12:00Z')).toHaveLength(2);

  await run(quiet, setWeeklyReport, { weeklyReport: true });
  expect(await reportsAt('2027-03-29T08:00Z')).toHaveLength(5);
});
