import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { io } from 'socket.io-client';
import type { ChatEvent, ChatEvents } from '../../../server/protocol/chat.ts';
import { type BenchServer, post, signIn } from '../server.ts';

/** A new employee with an open socket. Each call gives the last event of its turn, and rejects if it was refused. */
async function connect({ url, onStop }: BenchServer) {
  const token = await signIn(url, `${randomUUID()}@example.com`);
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, auth: { token } });
  onStop(() => socket.close());
  await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));

  const last = (answer: ChatEvents) => answer.events?.at(-1) ?? assert.fail(JSON.stringify(answer));
  const emit = async (name: string, body: object) => last(await socket.timeout(60_000).emitWithAck(name, body));
  const answering = (answer: string) => (event: ChatEvent) =>
    emit('chat:answer', { dialog: 'dialog' in event ? event.dialog : assert.fail(event.text), answer });
  return {
    socket,
    /** Of the person's ticket, if they have one. */
    key: '',
    say: (text: string) => emit('chat:message', { id: randomUUID(), text }),
    /** By the skill's button, so that the dialog is sure to open. */
    openFaultDialog: (description: string) =>
      emit('chat:message', {
        id: randomUUID(),
        text: description,
        choice: { skill: 'create_incident_ticket', slots: { description } },
      }),
    sayByHttp: async (text: string) => last(await post(`${url}/api/chat/messages`, { id: randomUUID(), text }, token)),
    confirm: answering('confirm'),
    cancel: answering('cancel'),
  };
}

export type Client = Awaited<ReturnType<typeof connect>>;

export const connectMany = (server: BenchServer, count: number): Promise<Client[]> =>
  pLimit(20).map(Array.from({ length: count }), () => connect(server));

export async function connectWithTickets(server: BenchServer, count: number): Promise<Client[]> {
  const clients = await connectMany(server, count);
  await pLimit(20).map(clients, async (client) => {
    client.key = ticketOf(await client.confirm(await client.say('My monitor is broken')));
  });
  await server.noticesDelivered();
  return clients;
}

export const ticketOf = (event: ChatEvent) => (event.type === 'result' && event.ticket) || assert.fail(event.text);

export const isAnswered = (event: ChatEvent) => event.type === 'result' && event.status === 'ok';
