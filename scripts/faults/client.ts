import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { io, type Socket } from 'socket.io-client';

import type { ErrorBody, Role } from '../../server/protocol/basics.ts';
import type { ChatEvent, ChatEvents, Choice } from '../../server/protocol/chat.ts';
import type { Person } from '../../server/protocol/people.ts';
import { post } from '../bench/server.ts';
import type { Exchange, Ledger } from './ledger.ts';

/** As long as the web app waits for an acknowledgement. */
const patience = 30_000;
const giveUpAfter = 180_000;

export interface Seat {
  urls: string[];
  ledger: Ledger;
  random(): number;
  role: Role;
  channel: 'socket' | 'http';
}

type Attempt<Answer> = (url: string) => Promise<Answer | ErrorBody>;

/** Someone who sends each thing again, to either server, until it is acknowledged. */
export async function openClient({ urls, ledger, random, role, channel }: Seat) {
  const anyUrl = () => urls[Math.floor(random() * urls.length)] ?? '';
  const newcomer = { email: `${randomUUID()}@example.com`, role };
  const { token, person } = await post<{ token: string; person: Person }>(`${anyUrl()}/api/demo/sign-in`, newcomer);
  const sockets = new Map(channel === 'socket' ? urls.map((url) => [url, openTab(url, token, person, ledger)]) : []);

  const overHttp =
    <Answer>(path: string, body: object, headers = {}): Attempt<Answer> =>
    async (url) => {
      const response = await fetch(`${url}/api/${path}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}`, ...headers },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(patience),
      });
      return (await response.json()) as Answer | ErrorBody;
    };

  async function insist<Answer extends object>(attempt: Attempt<Answer>, url = anyUrl()): Promise<Answer | ErrorBody> {
    const deadline = performance.now() + giveUpAfter;
    for (let next = url; performance.now() < deadline; next = anyUrl()) {
      const answer = await attempt(next).catch(() => undefined);
      if (answer && !('error' in answer && answer.error.code === 'unavailable')) return answer;
      ledger.retries++;
      // A server that is down refuses at once, so the other is tried without a pause worth the name.
      await sleep(answer ? 300 : 20);
    }
    throw new Error('A client got no answer for three minutes.');
  }

  function eventsOf(answer: ChatEvents | ErrorBody): ChatEvent[] {
    if ('events' in answer) return answer.events;
    ledger.surprises.push(`${person.id} was told ${answer.error.code}: ${answer.error.message}`);
    return [];
  }

  /** Like the web app, it falls back on HTTP while its socket is closed. */
  async function exchange(kind: Exchange['kind'], path: string, body: object, doubledShare: number) {
    // Copies at once race for a place. One that comes afterwards, as when an acknowledgement is lost, finds a free one.
    const copy = random() < doubledShare && (random() < 0.5 ? 'at once' : 'afterwards');
    const attempt: Attempt<ChatEvents> = (url) => {
      const socket = sockets.get(url);
      if (socket?.connected) return socket.timeout(patience).emitWithAck(`chat:${kind}`, body);
      return overHttp<ChatEvents>(path, body)(url);
    };
    const from = performance.now();
    const answers = await Promise.all((copy === 'at once' ? urls : [anyUrl()]).map((url) => insist(attempt, url)));
    const to = performance.now();
    if (copy === 'afterwards') answers.push(await insist(attempt));
    const [events = [], twin] = answers.map(eventsOf);
    ledger.exchanges.push({ person: person.id, kind, events, twin, from, to });
    if (kind === 'message' && events.length > 0) ledger.messages++;
    return events;
  }

  return {
    person,
    random,
    say: (text: string, choice?: Omit<Choice, 'label'>) =>
      exchange('message', 'chat/messages', { id: randomUUID(), text, choice }, 0.04),
    answer: (dialog: string, answer: 'confirm' | 'cancel') =>
      exchange('answer', `chat/dialogs/${dialog}`, { dialog, answer }, 0.5),
    call: <Answer extends object>(path: string, body: object) =>
      insist(overHttp<Answer>(path, body, { 'Idempotency-Key': randomUUID() })),
    close() {
      for (const socket of sockets.values()) socket.close();
    },
  };
}

export type Client = Awaited<ReturnType<typeof openClient>>;

function openTab(url: string, token: string, person: Person, ledger: Ledger): Socket {
  const socket = io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
  let events: ChatEvent[] = [];
  return socket
    .on('connect', () => {
      events = [];
      ledger.streams.push({ person: person.id, events });
    })
    .on('chat:event', (event) => events.push(event));
}
