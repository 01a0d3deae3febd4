import { afterAll, expect, it } from 'vitest';
import { startTestServer } from '../support/server.ts';

const server = await startTestServer();
afterAll(() => server.close());
const [emma, lin] = [await server.signIn(), await server.signIn()];
const [sam, kim] = [await server.signIn('handler'), await server.signIn('handler')];

it('answers a bulk command for each ticket', async () => {
  const [free, taken] = [(await server.raise(emma)).key, (await server.raise(emma)).key];
  await kim.post(`/api/tickets/${taken}/actions`, { action: 'start', version: 1 }).expect(200);
  const tickets = [taken, 'IT-999999', free].map((key) => ({ key, version: 1 }));

  await emma.post('/api/tickets/bulk', { action: 'solve', tickets }).expect(403);
  const { body } = await sam.post('/api/tickets/bulk', { action: 'reassign', assignee: sam.person.email, tickets });
  expect(body.results).toMatchObject([
    { key: taken, error: { code: 'conflict', message: expect.stringContaining(`${kim.person.name} started work`) } },
    { error: { code: 'not_found' } },
    { key: free, ticket: { assignee: { email: sam.person.email } } },
  ]);
  expect((await sam.get('/api/tickets/counts').expect(200)).body.mine).toEqual({ total: 1 });

  await sam.post('/api/tickets/bulk', { action: 'solve', tickets: [{ key: free }], text: 'Done' }).expect(200);
  expect((await sam.get('/api/tickets?view=mine').expect(200)).body.total).toBe(0);
});

it("takes the ticket page's buttons", async () => {
  const [{ key }, duplicate] = [await server.raise(emma), await server.raise(lin)];
  const press = (who: typeof sam, body: object, on = key) => who.post(`/api/tickets/${on}/actions`, body);

  await press(sam, { action: 'edit', version: 1, title: 'Tray two jams', category: null }).expect(200);
  await press(kim, { action: 'edit', version: 1, title: 'Tray one jams' }).expect(409);
  await press(sam, { action: 'merge', into: key, follow: true }, duplicate.key).expect(200);
  await press(lin, { action: 'unfollow' }).expect(200);
  await press(emma, { action: 'share', email: kim.person.email }).expect(200);
  await press(sam, { action: 'solve' }).expect(200);
  await press(emma, { action: 'rate', score: 5 }).expect(200);
  expect((await emma.get(`/api/tickets/${key}`)).body).toMatchObject({
    title: 'Tray two jams',
    followers: [{ email: kim.person.email }],
    rating: { score: 5 },
    sla: { response: { state: 'met' }, resolution: { state: 'met' } },
  });
  expect((await emma.get('/api/colleagues?name=Oliver')).body.colleagues).toMatchObject([{ label: 'Oliver Bennett' }]);
  expect((await emma.get('/api/colleagues')).body.colleagues).toEqual([]);
});
