import request from 'supertest';
import { afterAll, describe, expect, it } from 'vitest';
import { officeWeek } from '../../server/desk/sla/policy.ts';
import { clientOf, patiently, startTestServer } from '../support/server.ts';

const clock = () => new Date('2027-03-19T17:00Z');
const server = await startTestServer({ clock });
const second = await startTestServer({ clock, env: server.env });
afterAll(() => Promise.all([server.close(), second.close()]));
const [emma, sam, grace] = [await server.signIn(), await server.signIn('handler'), await server.signIn('operator')];

const put = (path: string, body: object) =>
  request(server.url).put(`/api/settings/${path}`).auth(grace.token, { type: 'bearer' }).send(body);
const remove = (path: string) =>
  request(server.url).delete(`/api/settings/${path}`).auth(grace.token, { type: 'bearer' });
const ticket = async (key: string) => (await sam.get(`/api/tickets/${key}`).expect(200)).body;
const office = { name: 'Lisbon', zone: 'Europe/Lisbon', ...officeWeek };

describe('a site', () => {
  it.each([
    [{ zone: 'Lisbon' }, 'not a time zone'],
    [{ zone: 'CST' }, 'not a time zone'],
    [{ workdays: [] }, 'at least one working day'],
    [{ hours: [] }, 'at least one hour'],
    [{ hours: [{ from: 1320, to: 360 }] }, 'split at midnight'],
    [{ hours: [...office.hours, { from: 600, to: 700 }] }, 'overlap'],
    [{ holidays: ['2027-02-30'] }, '"2027-02-30" is not a date'],
    [{ holidays: ['2027-05-01'], makeUpDays: ['2027-05-01'] }, 'cannot be both'],
    [{ name: ' shanghai' }, 'already a site called Shanghai'],
  ])('with %j is refused', async (traits, message) => {
    const { body } = await grace.post('/api/settings/sites', { ...office, ...traits });
    expect(body.error.message).toContain(message);
  });

  it('can be given in an invitation, and gives way to the first if it goes meanwhile', async () => {
    const { id } = (await grace.post('/api/settings/sites', { ...office, name: 'Porto' })).body.sites.at(-1);
    const invite = (email: string, site: string) =>
      grace.post('/api/invitations', { email, name: 'Rui', role: 'employee', site });
    const join = async ({ body }) => {
      const path = new URL(body.link).pathname.replace('/join/', '/api/invitations/');
      return (await server.stranger().post(path).send({ password: 'a long password' }).expect(200)).body.person;
    };
    expect((await invite('a@example.com', 'Atlantis').expect(400)).body.error.message).toContain('is not a site');
    expect(await join(await invite('b@example.com', 'shanghai'))).toMatchObject({ timeZone: 'Asia/Shanghai' });

    const late = await invite('c@example.com', id);
    await remove(`sites/${id}`).expect(200);
    expect(await join(late)).toMatchObject({ site: 'main' });
  });

  it('times the tickets that its people raise, on every server, and moves them with its calendar', async () => {
    const lin = await server.signIn();
    const before = await server.raise(lin, { priority: 'high' });
    const { id } = (await grace.post('/api/settings/sites', office).expect(200)).body.sites.at(-1);
    const moved = (await grace.patch(`/api/people/${lin.person.id}`, { site: id }).expect(200)).body;
    const { key } = await server.raise(moved, { priority: 'high' });
    expect(await ticket(key)).toMatchObject({ site: id, dueAt: '2027-03-22T12:00:00.000Z' });

    const zoneOnSecond = async () => (await clientOf(second.url, lin).get('/api/session')).body.timeZone;
    await expect.poll(zoneOnSecond, patiently).toBe('Europe/Lisbon');
    await put(`sites/${id}`, { ...office, zone: 'Atlantic/Reykjavik', holidays: ['2027-03-22'] }).expect(200);
    await expect.poll(zoneOnSecond, patiently).toBe('Atlantic/Reykjavik');
    expect(await ticket(key)).toMatchObject({ dueAt: '2027-03-23T12:00:00.000Z' });
    expect(await ticket(before.key)).toMatchObject({ site: 'main', dueAt: '2027-03-22T12:00:00.000Z' });
    await remove(`sites/${id}`).expect(409);
  });

  it("can be removed if it is unused and not the desk's own", async () => {
    const { sites } = (await grace.post('/api/settings/sites', { ...office, name: 'Porto' })).body;
    expect((await remove(`sites/${sites.at(-1).id}`).expect(200)).body.sites).toEqual(sites.slice(0, -1));
    await remove('sites/main').expect(409);
  });
});

it('applies new targets to open tickets, and not to results', async () => {
  const [open, solved] = [await server.raise(emma, { priority: 'low' }), await server.raise(emma, { priority: 'low' })];
  await sam.post(`/api/tickets/${solved.key}/actions`, { action: 'solve' }).expect(200);
  const { targets } = (await sam.get('/api/settings').expect(200)).body;
  const edit = (low: object) => ({ targets: { ...targets, low } });

  await sam.patch('/api/settings', { daysToClose: 3 }).expect(403);
  await grace.patch('/api/settings', edit({ response: 90, resolution: 60 })).expect(400);
  await grace.patch('/api/settings', edit({ response: 30, resolution: 60 })).expect(200);
  expect((await ticket(open.key)).sla).toMatchObject({
    response: { state: 'running', dueAt: '2027-03-19T17:30:00.000Z' },
    resolution: { state: 'running', dueAt: '2027-03-19T18:00:00.000Z' },
  });
  expect((await ticket(solved.key)).sla.resolution).toMatchObject({ state: 'met', targetMinutes: 45 * 60 });
  const audit = await server.desk.models.audit.find({ action: 'editSettings' }).sort({ _id: 1 }).lean();
  expect(audit.map(({ outcome }) => outcome)).toEqual(['refused', 'refused', 'done']);
});

it('routes by a new team, whose handlers and open tickets follow its name', async () => {
  const team = { name: 'Labs', aliases: [], categories: ['lab'] };
  await grace.post('/api/settings/teams', { ...team, categories: ['network'] }).expect(409);
  await grace.post('/api/settings/teams', { ...team, aliases: ['网络组'] }).expect(409);
  await grace.post('/api/settings/teams', team).expect(200);
  const { key } = await server.raise(emma, { category: 'lab' });
  await grace.patch(`/api/people/${sam.person.id}`, { team: 'labs' }).expect(200);

  await put('teams/Labs', { ...team, name: 'Research' }).expect(200);
  expect(await ticket(key)).toMatchObject({ team: 'Research' });
  expect((await sam.get('/api/tickets?view=team')).body.tickets).toMatchObject([{ key }]);
  await remove('teams/Research').expect(409);
  await remove('teams/Labs').expect(404);
});
