import type { ErrorBody } from '../../server/protocol/basics.ts';
import type { ChatEvents } from '../../server/protocol/chat.ts';
import { get, post, Refusal } from '../client/api.ts';
import type { DeskSocket } from '../client/socket.ts';
import type { Transport } from './conversation.ts';

const ACKNOWLEDGE_MS = 30_000;

function eventsOf(answer: ChatEvents | ErrorBody) {
  if ('error' in answer) throw new Refusal(answer.error);
  return answer.events;
}

/** A closed socket would hold a message back and send it at some later time. HTTP succeeds or fails now. */
export function createTransport(socket: DeskSocket): Transport {
  const overSocket = () => socket.timeout(ACKNOWLEDGE_MS);
  return {
    page: (query) => get(`/api/chat/events?${query}`),

    async send(message) {
      const sent = socket.connected
        ? overSocket().emitWithAck('chat:message', message)
        : post<ChatEvents>('/api/chat/messages', message);
      return eventsOf(await sent);
    },

    async answer({ dialog, ...answer }) {
      const sent = socket.connected
        ? overSocket().emitWithAck('chat:answer', { dialog, ...answer })
        : post<ChatEvents>(`/api/chat/dialogs/${encodeURIComponent(dialog)}`, answer);
      return eventsOf(await sent);
    },
  };
}
