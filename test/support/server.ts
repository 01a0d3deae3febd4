import { randomUUID } from 'node:crypto';

import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import request from 'supertest';

import { type StartOptions, startDeskhand } from '../../server/api/app.ts';
import { perform } from '../../server/desk/commit.ts';
import { createTicket, type NewTicket } from '../../server/desk/tickets/create.ts';
import { readSettings } from '../../server/platform/settings.ts';
import type { Role } from '../../server/protocol/basics.ts';
import type { ChatEvent } from '../../server/protocol/chat.ts';
import type { DeskChange } from '../../server/protocol/desk.ts';
import type { Person } from '../../server/protocol/people.ts';
import { scratchUri } from './database.ts';

/** For `expect.poll`: long enough for a busy machine, and over as soon as the check passes. */
export const patiently = { timeout: 40_000, interval: 20 };

/** Settings for a desk on any free port, with a database of its own and nothing to download. */
export const testEnv = () => ({
  PORT: '0',
  MONGODB_URI: scratchUri(),
  ENCODER_DIR: 'off',
  DESK_TIME_ZONE: 'UTC',
  LOG_LEVEL: 'error',
});

/** A whole server in this process, the demo unless told otherwise. Pass another's `env` to share its database. */
export async function startTestServer({ env: given = {}, ...options }: { env?: object } & Partial<StartOptions> = {}) {
  const env = { ...testEnv(), ...given };
  const deskhand = await startDeskhand({ settings: readSettings(env), demo: true, ...options });
  const { desk, url } = deskhand;
  return {
    ...deskhand,
    env,
    stranger: () => request(url),
    signIn: (role: Role = 'employee') => signInToDemo(url, role),
    async raise({ person }: { person: Person }, traits: Partial<NewTicket> = {}) {
      const actor = { person, origin: { channel: 'http' as const } };
      const ticket: NewTicket = { kind: 'incident', title: 'Printer jams', description: '', ...traits };
      const result = await perform(desk, actor, 'test', ticket, () => createTicket(desk, actor, ticket));
      return { key: result.ticket.key, approval: result.approval };
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** Signs in as someone new. */
export async function signInToDemo(url: string, role: Role = 'employee') {
  const email = `${randomUUID()}@example.com`;
  return clientOf(url, (await request(url).post('/api/demo/sign-in').send({ email, role }).expect(200)).body);
}

/** Calls the server at `url` as one person. */
export function clientOf(url: string, { token, person }: { token: string; person: Person }) {
  const bearer = { Authorization: `Bearer ${token}` };
  const post = (path: string, body?: object) => request(url).post(path).set(bearer).send(body);
  return {
    token,
    person,
    post,
    get: (path: string) => request(url).get(path).set(bearer),
    patch: (path: string, body: object) => request(url).patch(path).set(bearer).send(body),
    openTab: () => openTab(url, { auth: { token } }),
    async say(text: string, id: string = randomUUID()): Promise<ChatEvent[]> {
      return (await post('/api/chat/messages', { id, text }).expect(200)).body.events;
    },
  };
}

/** A socket that keeps what it hears. It does not reconnect, so it ends with its server. */
export async function openTab(url: string, options: Partial<ManagerOptions & SocketOptions>) {
  const socket = io(url, { transports: ['websocket'], reconnection: false, forceNew: true, ...options });
  const events: ChatEvent[] = [];
  const changes: DeskChange[] = [];
  socket.on('chat:event', (event) => events.push(event)).on('desk:changed', (change) => changes.push(change));
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return { socket, events, changes };
}
