import { afterAll, describe, expect, it } from 'vitest';
import { openDesk } from '../../server/desk/desk.ts';
import * as people from '../../server/desk/people.ts';
import { saveTeam } from '../../server/desk/teams.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire } = await openTestDesk({ timeZone: 'Asia/Shanghai' });
afterAll(() => desk.connection.close());
await saveTeam(desk, { name: 'Network', aliases: ['网络组'], categories: [] });
await saveTeam(desk, { name: 'Service Desk', aliases: [], categories: [] });
const ada = await hire('operator', { name: 'Ada King', email: 'Ada@Example.com' });
const emma = await hire('employee', { name: 'Emma Clarke', email: 'emma@example.com' });
await hire('employee', { name: 'Emma Clarke', email: 'emma2@example.com' });
await hire('handler', { name: 'Sam Reid', email: 'sam@example.com' });
await hire('handler', { name: 'Samira Reid', email: 'samira@example.com' });
await hire('handler', { name: '王思远', email: 'siyuan.wang@example.com' });

describe('finding by name', () => {
  it.each([
    ['ADA@example.com', ['ada@example.com']],
    ['sam', ['sam@example.com']],
    ['Sami', ['samira@example.com']],
    ['Reid', ['sam@example.com', 'samira@example.com']],
    ...['小王', '老王', '王工', '思远', 'Wang Siyuan'].map((name) => [name, ['siyuan.wang@example.com']] as const),
    ...['the network team', '网络组', '网络团队'].map((name) => [name, ['Network']] as const),
    ['service desk', ['Service Desk']],
    ...['Emma', '小李', 'the team', '.*'].map((name) => [name, []] as const),
  ] as const)('an assignee called "%s"', async (name, expected) => {
    expect((await people.findAssignees(desk, emma, { name })).map(({ value }) => value).sort()).toEqual(expected);
  });

  it('offers every team and handler for an empty name', async () => {
    const labels = (await people.findAssignees(desk, emma, { name: '' })).map(({ label }) => label);
    expect(labels).toEqual(['Network', 'Service Desk', 'Ada King', 'Sam Reid', 'Samira Reid', '王思远']);
  });

  it('tells namesakes apart', async () => {
    const labels = (await people.findColleagues(desk, ada, { name: 'emma clarke' })).map(({ label }) => label);
    expect(labels.sort()).toEqual(['Emma Clarke (emma2@example.com)', 'Emma Clarke (emma@example.com)']);
  });
});

describe('managing people', () => {
  it('gives an address one account', async () => {
    await expect(hire('employee', { email: 'ADA@example.com' })).rejects.toMatchObject({ code: 'conflict' });
    expect(await people.getPerson(desk, ada.person.id)).toEqual(ada.person);
    expect(await people.getPerson(desk, 'nonsense')).toBeNull();
  });

  it('lets employees change their own language and nothing else', async () => {
    const { id } = emma.person;
    await run(emma, people.editPerson, { id, language: 'zh' });
    expect((await people.getPerson(desk, id))?.language).toBe('zh');
    const forbidden = { code: 'forbidden' };
    await expect(run(emma, people.editPerson, { id, role: 'operator' })).rejects.toMatchObject(forbidden);
    await expect(run(emma, people.editPerson, { id: ada.person.id, language: 'zh' })).rejects.toMatchObject(forbidden);
    await expect(people.listPeople(desk, emma)).rejects.toMatchObject(forbidden);
  });

  it('founds a team when a handler joins it', async () => {
    const { id } = ada.person;
    expect((await run(ada, people.editPerson, { id, team: 'NETWORK' })).team).toBe('Network');
    await run(ada, people.editPerson, { id, team: 'Security' });
    expect((await people.listTeams(desk)).map(({ name }) => name)).toEqual(['Network', 'Security', 'Service Desk']);
  });

  it('keeps an operator, even when two demote each other at once', async () => {
    await expect(run(ada, people.editPerson, { id: ada.person.id, role: 'handler' })).rejects.toThrow('only operator');
    const bo = await hire('operator');
    await Promise.allSettled([
      run(ada, people.editPerson, { id: bo.person.id, role: 'handler' }),
      run(bo, people.editPerson, { id: ada.person.id, role: 'handler' }),
    ]);
    expect((await people.listPeople(desk, ada)).filter(({ role }) => role === 'operator')).toHaveLength(1);
  });
});

describe('opening a desk again', () => {
  it('keeps its first time zone', async () => {
    expect((await openDesk({ ...desk, timeZone: 'UTC' })).timeZone).toBe('Asia/Shanghai');
  });

  it('refuses data from a later release', async () => {
    await desk.models.settings.updateOne({}, { format: 2 });
    await expect(openDesk(desk)).rejects.toThrow('Upgrade Deskhand');
  });
});
