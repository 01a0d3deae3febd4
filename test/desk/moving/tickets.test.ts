import { describe, expect, test } from 'vitest';
import { spotClusters } from '../../../server/desk/knowledge/outages/clusters.ts';
import { runImport } from '../../../server/desk/moving/import.ts';
import { closeSolvedTickets, watchOpenTickets } from '../../../server/desk/tickets/upkeep.ts';
import { fixture, openImportDesk } from './support.ts';

const many = (count: number) =>
  ['key,title', ...Array.from({ length: count }, (_, n) => `K-${n},Fault ${n}`)].join('\n');

describe('a Jira export', () => {
  test('keeps its keys, people, times and states', async () => {
    const { bring, ticket, titles } = await openImportDesk();
    const report = await bring('tickets', fixture('jira.csv'));
    expect(report).toMatchObject({ rows: 3, added: 3, leftOut: 0 });
    expect(report.remarks.join('\n')).toMatch(/no address.*王伟.*\n.*not handlers.*Kim Gone/);

    expect(await ticket('help-7')).toMatchObject({
      kind: 'incident',
      status: 'closed',
      priority: 'urgent',
      description: 'Since Monday, at home.\nError 809.',
      requester: { email: 'ann@example.com' },
      assignee: { email: 'sam@example.com' },
      createdAt: '2026-03-02T09:12:00.000Z',
      solvedAt: '2026-03-02T14:30:00.000Z',
    });
    expect(await ticket('HELP-8')).toMatchObject({ status: 'in_progress', createdAt: '2026-04-14T12:05:00.000Z' });
    expect(await ticket('HELP-9')).toMatchObject({ status: 'cancelled', details: { former_assignee: 'Kim Gone' } });
    expect(await titles('HELP-8')).toEqual(['三楼打印机卡纸了']);
    expect(await titles('卡纸')).toEqual(['三楼打印机卡纸了']);
  });

  test('shows a requester no comment but their own', async () => {
    const { bring, ticket, titles, ann, sam } = await openImportDesk();
    await bring('tickets', fixture('jira.csv'));
    expect((await ticket('HELP-7', sam)).comments).toMatchObject([
      { text: 'Suspect misuse; checking logs', internal: true, author: { email: 'sam@example.com' } },
      { text: 'It happened again', internal: false, at: '2026-03-02T11:00:00.000Z' },
    ]);
    expect(JSON.stringify(await ticket('HELP-7', ann))).not.toContain('misuse');
    expect([await titles('misuse', ann), await titles('misuse', sam)]).toEqual([[], ['VPN drops every hour']]);
  });
});

test('a Zammad export is read below its title, in the zone that its last line names', async () => {
  const { bring, ticket, titles } = await openImportDesk();
  expect(await bring('tickets', fixture('zammad.csv'))).toMatchObject({ rows: 2, added: 2 });
  expect(await ticket('31001')).toMatchObject({
    priority: 'low',
    team: 'Network',
    solvedAt: '2026-06-01T09:00:00.000Z',
  });
  expect(await ticket('31002')).toMatchObject({ status: 'waiting', priority: 'high', assignee: null });
  expect(await titles('#31002')).toEqual(['Badge reader is dead']);
});

test('nobody is notified, then or later, and the audit trail has a row', async () => {
  const { desk, bring, setTime } = await openImportDesk();
  await bring('tickets', fixture('jira.csv'));
  const undated = ['a', 'b', 'c'].map((login) => `VPN is down,incident,open,${login}@example.com,`);
  await bring('tickets', ['title,type,status,requester,solved', ...undated, 'Mouse,,solved,,2027-03-14'].join('\n'));
  await spotClusters(desk);
  setTime('2027-06-01T12:00:00Z');
  await Promise.all([watchOpenTickets(desk), closeSolvedTickets(desk)]);

  expect(await desk.models.outbox.countDocuments()).toBe(0);
  expect(await desk.models.audit.find().sort({ _id: 1 }).lean()).toMatchObject([
    { action: 'importTickets', values: { file: 'old.csv', added: 3 } },
    { action: 'importTickets', values: { added: 4 } },
  ]);
});

describe('no doubles', () => {
  test('when it is run twice at once, or again after it was cut short', async () => {
    const { desk, operator, bring, fileOf } = await openImportDesk();
    const cutShort = runImport(desk, operator, fileOf('tickets', many(130)), ({ done }) => {
      if (done > 0) throw new Error('The power failed.');
    });
    await expect(cutShort).rejects.toThrow('power');
    const [one, two] = await Promise.all([bring('tickets', many(130)), bring('tickets', many(130))]);
    expect(one.added + two.added).toBe(30);
    expect(await desk.models.tickets.countDocuments()).toBe(130);
  });

  test('of rows without keys, however the file was saved again, while rows that are alike all arrive', async () => {
    const { bring } = await openImportDesk();
    const reset = 'Password reset,ann@example.com,2026-03-14 09:00:30';
    expect(await bring('tickets', `title,requester,created\n${reset}\n${reset}`)).toMatchObject({ added: 2 });
    const again = '14.03.2026 09:00;ANN@example.com;Password reset';
    const file = `日期;提单人;标题\n15.03.2026;ann@example.com;Password reset\n${again}\n${again}`;
    expect(await bring('tickets', file)).toMatchObject({ added: 1, unchanged: 2 });
  });

  test('and a key that another file used for another ticket is not passed over in silence', async () => {
    const { bring } = await openImportDesk();
    await bring('tickets', 'id,title,created\n1,Mouse,2026-01-05\n2,Dock,2026-01-05 10:00');
    const report = await bring('tickets', 'id,title,created\n1,Phone,2026-01-05\n2,Dock (renamed),2026-01-05 10:00');
    expect(report).toMatchObject({ unchanged: 1, problems: [{ row: 2, message: expect.stringContaining('IT-1001') }] });
  });
});

test('a key of this desk’s own form is kept if it is free, and stays searchable if it is not', async () => {
  const { bring, raise, ann, ticket, titles } = await openImportDesk();
  await raise(ann, { title: 'Ours' });
  await bring('tickets', 'key,title,created\nIT-1001,Theirs,2026-01-05\nIT-2000,Free,2026-01-06');
  expect(await ticket('IT-2000')).toMatchObject({ key: 'IT-2000', title: 'Free' });
  expect(await titles('IT-1001')).toEqual(['Theirs', 'Ours']);
  expect((await raise(ann)).key).toBe('IT-2002');
});

test('an open access request still needs its approval, and one that has ended does not', async () => {
  const { desk, bring, ticket } = await openImportDesk();
  await bring('tickets', 'key,title,kind,status\nA-1,Payroll,access,in progress\nA-2,SAP,access,closed');
  expect(await ticket('A-1')).toMatchObject({ kind: 'access', waitingOn: 'approval' });
  expect(await desk.models.approvals.find().lean()).toMatchObject([{ title: 'Payroll', status: 'pending' }]);
});

test('a text that is too long for the desk comes in parts, and a password is masked', async () => {
  const { bring, ticket } = await openImportDesk();
  const log = 'x'.repeat(30_000);
  await bring('tickets', `key,title,description\nL-1,Crash,${log}\nL-2,Login,my password is Tr0ub4dor&3`);
  const { description, comments } = await ticket('L-1');
  expect(description + comments.map(({ text }) => text).join('')).toBe(log);
  expect(JSON.stringify(await ticket('L-2'))).not.toContain('Tr0ub4dor');
});

describe('the preview', () => {
  test('names each bad row as the spreadsheet numbers it, and saves nothing', async () => {
    const { desk, preview, hire } = await openImportDesk();
    await hire('employee', { name: 'Lee, Ann' });
    const rows = [
      ...['Old tickets', '', 'Key,Title,Status,Created,Requester', 'A-1,"Two\nlines",,,new@example.com', ''],
      ...['A-2,,,,', 'A-3,Dock,Parked,,', 'A-4,Dock,,soon,', 'A-1,Dock,,,', 'A-5,Dock,,,Ann Lee', 'A-6,Dock,,,x,y'],
    ];
    const { added, problems } = await preview('tickets', rows.join('\r\n'));
    const causes = ['no title', '"Parked"', '"soon"', 'Row 4', 'More than one', 'more cells'];
    expect(problems).toEqual(causes.map((cause, n) => ({ row: 6 + n, message: expect.stringContaining(cause) })));
    expect([added, await desk.models.tickets.countDocuments(), await desk.models.people.countDocuments()]).toEqual([
      1, 0, 4,
    ]);
  });

  test('passes over ruled lines, and undoes what a spreadsheet does to a cell', async () => {
    const { preview } = await openImportDesk();
    const { sample } = await preview('tickets', 'ID,Title\n---,---\n7.0,Dock\u00a0died\n="008",\'=1+1\n');
    expect(sample).toMatchObject([
      { key: '7', title: 'Dock died' },
      { key: '008', title: '=1+1' },
    ]);
  });

  test('takes the operator’s word for columns and values', async () => {
    const { preview } = await openImportDesk();
    const file = 'Was ist los;Priority\nDrucker;1';
    expect(await preview('tickets', file)).toMatchObject({ question: expect.stringContaining('title') });
    const options = { columns: { 'was ist los': 'title' as const }, values: { priority: { 1: 'urgent' } } };
    expect((await preview('tickets', file, options)).sample).toMatchObject([{ title: 'Drucker', priority: 'urgent' }]);
  });

  test('asks for the order of a date, unless the file proves it', async () => {
    const { preview, bring } = await openImportDesk();
    const file = 'title,created\nDock,01/02/2026';
    await expect(bring('tickets', file)).rejects.toThrow('"01/02/2026" can be read in more than one way');
    const [told] = (await preview('tickets', file, { dateOrder: 'dmy' })).sample;
    expect(told?.created).toBe('1 Feb 2026 00:00');
    expect((await preview('tickets', `${file}\nMouse,01/13/2026`)).dates?.order).toBe('mdy');
    expect((await preview('tickets', `${file}\nMouse,01/13/2026\nPen,13/01/2026`)).question).toContain('order');
  });

  test('says what to do with a file that is not UTF-8 text', async () => {
    const { preview } = await openImportDesk();
    const gbk = Buffer.from([0xb1, 0xea, 0xcc, 0xe2, 0x0a, 0xb4, 0xf2, 0xd3, 0xa1]);
    await expect(preview('tickets', gbk)).rejects.toThrow(/not UTF-8.*GBK/);
    expect((await preview('tickets', gbk, { encoding: 'gb18030' })).sample).toMatchObject([{ title: '打印' }]);
    await expect(preview('tickets', 'PK\x03\x04rest')).rejects.toThrow('workbook');
    await expect(preview('tickets', 'title\nA\n"B\nC')).rejects.toThrow('row 3 is never closed');
  });
});
