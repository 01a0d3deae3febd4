import type { Server as HttpServer, IncomingHttpHeaders } from 'node:http';

import { Server, type Socket } from 'socket.io';

import type { LiveChange } from '../../desk/live.ts';
import { isStaff } from '../../desk/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ErrorBody } from '../../protocol/basics.ts';
import type { ChatEvent, ChatEvents, ClientEvents, ServerEvents } from '../../protocol/chat.ts';
import { mostTurns } from '../chat.ts';
import { acceptedLanguage, explain, notSignedIn, overloaded } from '../errors.ts';
import { checkLocal, checkOrigin } from '../guards.ts';
import type { Services } from '../services.ts';
import { type Caller, type Credentials, credentialsIn } from '../sign-in/callers.ts';
import { largestPayload } from '../validate.ts';
import { limitBacklog } from './backlog.ts';

interface Emitted extends ServerEvents {
  /** Stands in for the acknowledgement, when an event that asked for none is refused. */
  'chat:error': (body: ErrorBody) => void;
}

interface Visitor extends Caller {
  credentials: Credentials;
}

type Tab = Socket<ClientEvents, Emitted, object, Visitor>;

/** The other rooms are named by the id of a person or of a session. */
const staffRoom = 'staff';

const mostSockets = 20_000;
/** Above a person's own limit, whose refusal says more. This one also counts events that wait to be looked at. */
const mostEventsInTab = 2 * mostTurns.forPerson;

export function openSockets({ chat, callers, database, publicUrl, demo, log }: Services) {
  const io = new Server<ClientEvents, Emitted, object, Visitor>({
    // Polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: largestPayload,
  });
  const turns = new Map<unknown, typeof chat.send>([
    ['chat:message', chat.send],
    ['chat:answer', chat.answer],
  ]);

  async function admit(headers: IncomingHttpHeaders, token: unknown): Promise<Visitor> {
    if (io.sockets.sockets.size >= mostSockets) throw overloaded();
    if (demo) checkLocal(headers);
    const credentials = credentialsIn(typeof token === 'string' ? { authorization: `Bearer ${token}` } : headers);
    if (!credentials.token) checkOrigin(headers, publicUrl);
    const caller = await callers.identify(credentials);
    if (!caller) throw notSignedIn();
    return { ...caller, credentials };
  }

  /** Brings a tab in line with who its person is now, and closes it if its session has ended. */
  async function review(tab: Tab) {
    const caller = await callers.identify(tab.data.credentials);
    if (!caller) return void tab.disconnect(true);
    Object.assign(tab.data, caller);
    await (isStaff(caller.person) ? tab.join(staffRoom) : tab.leave(staffRoom));
    return caller;
  }

  async function takeTurn(caller: Caller | undefined, name: unknown, input: unknown) {
    const turn = turns.get(name);
    if (!turn) throw unknownEvent();
    return caller && turn(caller.person, input);
  }

  /** Acknowledges an event with what `work` gives, or with its error. */
  async function answer(tab: Tab, args: unknown[], work: () => Promise<ChatEvents | undefined>) {
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? last : undefined;
    try {
      const events = await database.unlessAway(work);
      acknowledge?.(events);
    } catch (error) {
      const { body } = explain(error, tab.data.person.language, log);
      if (acknowledge) acknowledge(body);
      else tab.emit('chat:error', body);
    }
  }

  io.use((tab, next) => {
    const { headers, auth } = tab.handshake;
    database
      .unlessAway(() => admit(headers, auth.token))
      .then(
        (visitor) => {
          tab.data = visitor;
          next();
        },
        (error) => {
          const data = explain(error, acceptedLanguage(headers), log).body.error;
          next(Object.assign(new Error(data.message), { data }));
        },
      );
  });

  io.on('connection', (tab) => {
    tab.join([tab.data.person.id, tab.data.sessionId]);
    // This also catches a change that came between the handshake and now.
    let reviewed = review(tab);
    reviewed.catch(() => tab.conn.close());
    limitBacklog(tab.conn);
    let inProgress = 0;

    async function receive(name: unknown, input: unknown) {
      if (inProgress >= mostEventsInTab) throw overloaded();
      // One after another, so that a slow look-up cannot let a later message overtake an earlier one.
      const again = () => database.unlessAway(() => review(tab));
      reviewed = reviewed.then(again, again);
      inProgress++;
      try {
        return await takeTurn(await reviewed, name, input);
      } finally {
        inProgress--;
      }
    }
    tab.onAny((name, ...args) => answer(tab, args, () => receive(name, args[0])));
  });

  const tabsIn = (room: string) =>
    [...(io.sockets.adapter.rooms.get(room) ?? [])].flatMap((id) => io.sockets.sockets.get(id) ?? []);

  return {
    attach: (server: HttpServer) => io.attach(server),
    count: () => io.sockets.sockets.size,
    sendEvents(personId: string, events: ChatEvent[]) {
      for (const event of events) io.to(personId).emit('chat:event', event);
    },
    sendChange({ change, audience }: LiveChange) {
      const rooms = [...audience.personIds, ...(audience.handlers ? [staffRoom] : [])];
      // No rooms would mean everyone.
      if (rooms.length > 0) io.to(rooms).emit('desk:changed', change);
    },
    /** Reviews the tabs of a person or of a session. */
    review: (id: string) => Promise.all(tabsIn(id).map(review)),
    /** Clients take this for a network fault: they connect again, here or elsewhere, and catch up. */
    hangUp() {
      for (const tab of io.sockets.sockets.values()) tab.conn.close();
    },
    close: () => io.engine.close(),
  };
}

export type Sockets = ReturnType<typeof openSockets>;

const unknownEvent = () =>
  new Refusal('invalid', {
    en: 'The events that can be sent are chat:message and chat:answer.',
    zh: '只能发送 chat:message 和 chat:answer 事件。',
  });
