import type { ChatEvent, ChatPage } from '../../server/protocol/chat.ts';
import type { ChatAnswer, ChatMessage } from '../../server/protocol/requests.ts';
import type { FileRef } from '../../server/protocol/tickets.ts';
import { newId } from '../client/new-id.ts';
import { mergeEvents, unbrokenUntil } from './events.ts';

export interface Transport {
  page(query: string): Promise<ChatPage>;
  send(message: ChatMessage): Promise<ChatEvent[]>;
  answer(answer: ChatAnswer): Promise<ChatEvent[]>;
}

/** A message that the server has not yet stored. */
export interface Outgoing extends Omit<ChatMessage, 'files'> {
  files: FileRef[];
  /** Present once sending has failed. */
  failure?: { error: unknown };
}

export interface ConversationState {
  loaded: boolean;
  /** Why the first load failed. */
  error: unknown;
  events: ChatEvent[];
  hasOlder: boolean;
  outbox: Outgoing[];
}

/** One person's conversation as this tab knows it. `unsent` is what a reload interrupted. */
export function createConversation(transport: Transport, unsent: Outgoing[] = []) {
  const outbox = unsent.map((message) => ({ ...message, failure: { error: null } }));
  let state: ConversationState = { loaded: false, error: null, events: [], hasOlder: false, outbox };
  /** Nothing up to this `seq` is missing, apart from older pages. */
  let complete = 0;
  let syncing = Promise.resolve();
  const listeners = new Set<() => void>();

  function update(change: Partial<ConversationState>) {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function add(arrived: ChatEvent[], change?: Partial<ConversationState>) {
    const stored = new Set(arrived.map((event) => event.type === 'user_message' && event.id));
    const events = mergeEvents(state.events, arrived);
    complete = unbrokenUntil(events, complete);
    update({ ...change, events, outbox: state.outbox.filter(({ id }) => !stored.has(id)) });
  }

  function addPage({ events }: ChatPage, change?: Partial<ConversationState>) {
    complete = Math.max(complete, events.at(-1)?.seq ?? 0);
    add(events, change);
  }

  const hasGap = () => complete < (state.events.at(-1)?.seq ?? 0);

  async function fetchMissing() {
    if (!state.loaded) {
      const latest = await transport.page('latest=true');
      addPage(latest, { loaded: true, error: null, hasOlder: latest.more });
      if (!hasGap()) return;
    }
    let page: ChatPage;
    do {
      page = await transport.page(`after=${complete}`);
      addPage(page);
    } while (page.more);
  }

  /** Fetches whatever this tab has missed. After a failure, the next event or reconnection tries again. */
  function sync() {
    syncing = syncing.then(fetchMissing).catch((error) => update({ error }));
    return syncing;
  }

  function receive(events: ChatEvent[]) {
    add(events);
    if (hasGap()) void sync();
  }

  const discard = (id: string) => update({ outbox: state.outbox.filter((message) => message.id !== id) });

  /** Sends, or sends again: the server answers a repeated id with its first answer. */
  async function deliver({ id, text, files, choice, edits }: Outgoing) {
    const mark = (failure?: Outgoing['failure']) =>
      update({ outbox: state.outbox.map((message) => (message.id === id ? { ...message, failure } : message)) });
    mark();
    try {
      receive(await transport.send({ id, text, choice, edits, files: files.map((file) => file.id) }));
    } catch (error) {
      mark({ error });
    }
  }

  return {
    state: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    sync,
    receive,
    discard,
    retry: deliver,

    send(contents: Omit<Outgoing, 'id'>) {
      const message = { ...contents, id: newId() };
      update({ outbox: [...state.outbox, message] });
      return deliver(message);
    },

    answer: async (answer: ChatAnswer) => receive(await transport.answer(answer)),

    async loadOlder() {
      const { events, more } = await transport.page(`before=${state.events[0]?.seq}`);
      add(events, { hasOlder: more });
    },
  };
}

export type Conversation = ReturnType<typeof createConversation>;
