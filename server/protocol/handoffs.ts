// Talking to a person. The web app imports only the types.
import Type, { type Static } from 'typebox';
import { limits, type Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';
import { type ChatLine, type FileRef, priorities } from './tickets.ts';

export interface Line extends ChatLine {
  /** Which handler. */
  name?: string;
  files?: FileRef[];
}

/** `unanswered` leaves a ticket. `idle` is a conversation in which both sides fell silent. */
export type HandoffEnding = 'handed_back' | 'left' | 'unanswered' | 'idle';

export interface HandoffSummary {
  id: string;
  person: PersonRef;
  reason: string | null;
  status: 'waiting' | 'talking' | 'ended';
  /** When it took that status. */
  since: Timestamp;
  handler: PersonRef | null;
  /** When the person began to wait for the handler's next words. */
  unansweredSince: Timestamp | null;
  ending: HandoffEnding | null;
  ticket: string | null;
}

export interface Handoff extends HandoffSummary {
  transcript: Line[];
}

/** What the person themself is told. */
export type OwnHandoff = Pick<HandoffSummary, 'status' | 'handler'>;

export interface Presence {
  available: boolean;
  /** The other handlers who are. */
  others: PersonRef[];
}

export interface SavedReply {
  id: string;
  title: string;
  /** `{name}` stands for the person's name. */
  text: string;
}

const Words = (maxLength: number) => Type.String({ maxLength, pattern: '\\S' });
const Message = Words(limits.messageCharacters);

export const HandlerMessage = Type.Object({ text: Message });
export const HandBack = Type.Object({ text: Type.Optional(Message) });
export const PresenceEdit = Type.Object({ available: Type.Optional(Type.Boolean()) });

export const HandoffTicket = Type.Object({
  title: Words(200),
  description: Type.Optional(Type.String({ maxLength: limits.messageCharacters })),
  category: Type.Optional(Words(200)),
  priority: Type.Optional(Type.Enum(priorities)),
});
export type HandoffTicket = Static<typeof HandoffTicket>;

export const SavedReplyForm = Type.Object({ title: Words(80), text: Words(2_000) });
export type SavedReplyForm = Static<typeof SavedReplyForm>;
