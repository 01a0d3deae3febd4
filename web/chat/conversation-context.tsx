import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { useMatch } from 'react-router';
import type { ChatEvent } from '../../server/protocol/chat.ts';
import { usePerson } from '../client/session.ts';
import type { DeskSocket } from '../client/socket.ts';
import { keepUnsent, readUnsent } from '../client/storage.ts';
import { type Conversation, type ConversationState, createConversation, type Outgoing } from './conversation.ts';
import { createTransport } from './transport.ts';

interface Shared extends ConversationState {
  conversation: Conversation;
  /** News that came while another page was open. */
  unread: number;
}

const ConversationContext = createContext<Shared | null>(null);

export function useConversation() {
  const shared = use(ConversationContext);
  if (!shared) throw new Error('There is no conversation outside the shell.');
  return shared;
}

function useUnread({ loaded, events }: ConversationState) {
  const reading = useMatch('/') !== null;
  const newest = events.at(-1)?.seq ?? 0;
  const [seen, setSeen] = useState<number | null>(null);
  if (loaded && seen !== newest && (reading || seen === null)) setSeen(newest);
  return events.filter(({ type, seq }) => type === 'notice' && seq > (seen ?? newest)).length;
}

/** Sits above the pages, so that the conversation goes on while the person looks at something else. */
export function ConversationProvider({ socket, children }: { socket: DeskSocket; children: ReactNode }) {
  const outboxKey = `${usePerson().id}.outbox`;
  const [conversation] = useState(() =>
    createConversation(createTransport(socket), readUnsent<Outgoing[]>(sessionStorage, outboxKey) ?? []),
  );
  const state = useSyncExternalStore(conversation.subscribe, conversation.state);
  const unread = useUnread(state);

  useEffect(() => {
    const receive = (event: ChatEvent) => conversation.receive([event]);
    socket.on('chat:event', receive).on('connect', conversation.sync);
    void conversation.sync();
    return () => void socket.off('chat:event', receive).off('connect', conversation.sync);
  }, [socket, conversation]);

  useEffect(() => keepUnsent(sessionStorage, outboxKey, state.outbox), [outboxKey, state.outbox]);

  return <ConversationContext value={{ ...state, conversation, unread }}>{children}</ConversationContext>;
}
