import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { toCsv } from '../../server/api/csv.ts';
import { actionNames } from '../../server/desk/audit-log/actions.ts';
import { auditColumns } from '../../server/desk/audit-log/entry.ts';
import { exportAudit, searchAudit } from '../../server/desk/audit-log/search.ts';
import { editPerson } from '../../server/desk/people.ts';
import { addComment } from '../../server/desk/tickets/commands.ts';
import { lookBack } from '../../server/platform/database/look-back.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, hire, raise, run, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
const [olive, ann, wei] = [await hire('operator'), await hire('employee'), await hire('employee', { name: '=张伟' })];
const names = actionNames([]);

const { key } = await raise(ann, { title: 'VPN drops (again)', details: [{ label: 'Room', value: 'Orchard' }] });
await raise(wei, { title: '三楼打印机卡纸' });
setTime('2027-03-16T09:00:00Z');
await run(ann, addComment, { key, text: 'Still down' });
setTime('2027-03-17T09:00:00Z');
await run(olive, editPerson, { id: ann.person.id, role: 'handler' });

const search = async (query) => (await searchAudit(desk, olive, query, names)).rows;

test.each([
  [{ words: 'vpn (AGAIN)' }, ['createTicket']],
  [{ words: 'ＶＰＮ' }, ['createTicket']],
  [{ words: 'orchard' }, ['createTicket']],
  [{ words: '打印机，张伟' }, ['createTicket']],
  [{ words: '评论' }, ['addComment']],
  [{ words: 'raise ticket' }, ['createTicket', 'createTicket']],
  [{ words: 'vpn 打印机' }, []],
  [{ words: '.*\0' }, []],
  [{ person: ann.person.email }, ['editPerson', 'addComment', 'createTicket']],
  [{ person: 'nobody@example.com' }, []],
  [{ ticket: key.slice(3) }, ['addComment', 'createTicket']],
  [{ ticket: key.toLowerCase(), action: 'addComment' }, ['addComment']],
  [{ outcome: 'refused' }, []],
  [{ period: '2027-03-16~2027-03-16' }, ['addComment']],
])('%j finds %j', async (query, actions) => {
  expect((await search(query)).map(({ action }) => action)).toEqual(actions);
});

test('an entry names people and acts in words, for operators alone', async () => {
  const [{ what, details }] = await search({ action: 'editPerson' });
  expect(what.en).toBe('Change a person’s role or details');
  expect(details.map(({ value }) => value)).toEqual([ann.person.name, 'handler']);
  await expect(searchAudit(desk, wei, {}, names)).rejects.toMatchObject({ code: 'forbidden' });
});

test('an export holds the matches as text, and is itself audited', async () => {
  const rows = [];
  for await (const row of await exportAudit(desk, olive, { words: '卡纸' }, names)) rows.push(row);
  expect(rows).toHaveLength(1);
  expect(await toCsv(auditColumns, rows)).toMatch(/'=张伟.*Raise a ticket.*Title: 三楼打印机卡纸/s);
  expect(await search({ action: 'exportAudit' })).toMatchObject([{ details: [{ value: '卡纸' }] }]);
});

test('looking back gives each match once and newest first, however many share a time', async () => {
  const log = desk.connection.collection('log');
  await log.createIndex({ at: -1 });
  const rows = fc.array(fc.record({ time: fc.integer({ min: 1, max: 5 }), wanted: fc.boolean() }), { minLength: 1 });
  const size = fc.integer({ min: 1, max: 4 });
  const property = fc.asyncProperty(rows, size, size, async (given, reach, limit) => {
    await log.deleteMany({});
    await log.insertMany(given.map(({ time, wanted }, _id) => ({ _id, wanted, at: new Date(time) })));
    const found = [];
    let cursor: string | undefined;
    do {
      const page = await lookBack(log, { filter: { wanted: true }, cursor, reach, limit });
      found.push(...page.rows);
      cursor = page.next?.cursor;
    } while (cursor);
    expect(found.map(({ _id }) => _id).sort()).toEqual(given.flatMap(({ wanted }, id) => (wanted ? [id] : [])).sort());
    expect(found).toEqual(found.toSorted((a, b) => b.at - a.at));
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});
