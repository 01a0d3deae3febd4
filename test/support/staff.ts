import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { startSession } from '../../server/api/sign-in/sessions.ts';
import { addPerson } from '../../server/desk/people.ts';
import { clientOf, patiently, type TestServer } from './server.ts';

/** Not the reminder of an earlier request, which may follow it. */
const isAnswer = ({ type }) => type !== 'reply';

/** Someone new, signed in, on a desk that need not be the demo. */
export async function hire({ desk, url }: TestServer, name: string, role = 'employee', login = randomUUID()) {
  const person = await addPerson(desk, { name, email: `${login}@example.com`, role });
  const client = clientOf(url, { person, token: (await startSession(desk, person)).secret });
  const ok = async (path: string, body?: object) => (await client.post(`/api/${path}`, body).expect(200)).body;
  const press = async (skill: string, slots = {}, text = skill) =>
    (await ok('chat/messages', { id: randomUUID(), text, choice: { skill, slots } })).events.findLast(isAnswer);
  return {
    ...client,
    ok,
    press,
    confirm: async ({ dialog }, slots?) =>
      (await ok(`chat/dialogs/${dialog}`, { answer: 'confirm', slots })).events.findLast(isAnswer),
    upload: async (word: string) =>
      (
        await client
          .post('/api/files')
          .attach('file', Buffer.from(`${word}bytes`), `${word}.log`)
          .expect(200)
      ).body.file.id,
  };
}

export const noticesDelivered = ({ desk }: TestServer) =>
  vi.waitUntil(async () => !(await desk.models.outbox.exists({ state: 'queued' })), patiently);
