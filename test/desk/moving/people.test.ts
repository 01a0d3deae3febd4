import { expect, test } from 'vitest';
import { findPersonByEmail } from '../../../server/desk/people.ts';
import { fixture, openImportDesk } from './support.ts';

test('roles are granted only when that is asked for, and then by name', async () => {
  const { desk, bring } = await openImportDesk();
  const first = await bring('people', fixture('people.csv'));
  expect(first).toMatchObject({ added: 3, remarks: [expect.stringMatching(/^Not given.*noor.*joerg/)] });
  expect(await desk.models.people.countDocuments({ role: 'employee' })).toBe(4);
  expect(await findPersonByEmail(desk, 'wei.wang@example.com')).toMatchObject({ language: 'zh', team: '财务部' });

  const second = await bring('people', fixture('people.csv'), { grantRoles: true });
  expect(second).toMatchObject({ added: 0, updated: 2, unchanged: 1 });
  expect(await findPersonByEmail(desk, 'joerg.mueller@example.com')).toMatchObject({ role: 'operator' });
  const granted = [{ email: 'noor.haddad@example.com', role: 'handler' }, { role: 'operator' }];
  expect(await desk.models.audit.findOne({ 'values.updated': 2 }).lean()).toMatchObject({ values: { granted } });
});

test('someone who is here is neither renamed nor demoted', async () => {
  const { desk, bring, sam } = await openImportDesk();
  const report = await bring('people', 'email,name,role\nSAM@example.com,Samuel,employee', { grantRoles: true });
  expect(report).toMatchObject({ unchanged: 1 });
  expect(await findPersonByEmail(desk, 'sam@example.com')).toEqual(sam.person);
});

test('bad rows are left out, and two imports at once add each person once', async () => {
  const { bring } = await openImportDesk();
  const file =
    '姓\t名\t邮箱\t办公地点\n李\t娜\tna@example.com\t\nX\tY\tnope\t\nA\tB\tNA@example.com\t\nC\tD\tc@example.com\tMars';
  const [one, two] = await Promise.all([bring('people', file), bring('people', file)]);
  expect(one.added + two.added).toBe(1);
  expect(one.problems.map(({ row, message }) => `${row} ${message}`).join('\n')).toMatch(
    /3.*nope.*\n4 Row 2.*\n5.*Mars/,
  );
});

test('a requester who was known only by name gets their tickets with their address', async () => {
  const { desk, bring, ticket } = await openImportDesk();
  await bring('tickets', fixture('jira.csv'));
  const namesakes = await bring('people', 'name,email\n王伟,one@example.com\n王伟,two@example.com');
  expect(namesakes).toMatchObject({ added: 2, updated: 0 });

  expect(await bring('people', fixture('people.csv'))).toMatchObject({ added: 2, updated: 1 });
  const person = await findPersonByEmail(desk, 'wei.wang@example.com');
  if (!person) throw new Error('王伟 was not imported.');
  const seen = await ticket('HELP-8', { person, origin: { channel: 'http' } });
  expect(seen.requester).toEqual({ name: '王伟', email: 'wei.wang@example.com' });
});
