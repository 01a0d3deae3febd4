import { afterAll, expect, test } from 'vitest';
import { limits } from '../../server/protocol/basics.ts';
import { startTestServer } from '../support/server.ts';

const server = await startTestServer();
afterAll(() => server.close());
const { key } = await server.raise(await server.signIn());

const rowsOf = ({ person }) => server.desk.models.audit.find({ 'actor.id': person.id }).lean();

test.each([
  ['a command', 404, (who) => who.post(`/api/tickets/${key}/comments`, { text: 'Hi' }), { ticket: key }],
  ['a read', 404, (who) => who.get(`/api/tickets/${key}`), { action: 'GET /api/tickets/:key', ticket: key }],
  ['a bulk command', 403, (who) => who.post('/api/tickets/bulk', { action: 'solve', tickets: [{ key }] }), {}],
  ['joining a hand-off', 403, (who) => who.post('/api/handoffs/1/join'), { values: { id: '1' } }],
  ['a test mail', 403, (who) => who.post('/api/delivery/test'), {}],
  ['an upload', 413, (who) => who.post('/api/files').attach('file', Buffer.alloc(limits.fileBytes + 1), 'a.zip'), {}],
])('the refusal of %s leaves one row', async (_name, status, attempt, row) => {
  const employee = await server.signIn();
  const { body } = await attempt(employee).expect(status);
  expect(await rowsOf(employee)).toMatchObject([{ outcome: 'refused', reason: body.error.message, ...row }]);
});

test('a request that cannot be read leaves none', async () => {
  const employee = await server.signIn();
  await employee.post(`/api/tickets/${key}/comments`, {}).expect(400);
  expect(await rowsOf(employee)).toEqual([]);
});
