import type { ErrorBody, Localized, Timestamp } from './basics.ts';
import type { NotificationRecord } from './delivery.ts';
import type { ArticleHit, DeskChange, Service } from './desk.ts';
import type { PersonRef } from './people.ts';
import type { Report } from './reports.ts';
import type { ChatAnswer, ChatMessage } from './requests.ts';
import type { FileRef, HistoryEntry, SlaReading, TicketList, TicketSummary } from './tickets.ts';

export const slotTypes = ['ticket', 'period', 'enum', 'number', 'boolean', 'person', 'text', 'file'] as const;
export type SlotType = (typeof slotTypes)[number];

/** A person is an e-mail address or a name, and files are a list of ids. */
export type SlotValue = string | number | boolean | string[];
export type Slots = Record<string, SlotValue>;

/** A button. Pressing it sends a message with `label` as its text and `{skill, slots}` as its `choice`. */
export interface Choice {
  label: string;
  skill: string;
  slots?: Slots;
}

/** One row of a confirmation. Its value is in the event's `slots`. */
export interface Field {
  name: string;
  label: string;
  type: SlotType;
  required: boolean;
  editable: boolean;
  /** The value as a person reads it; empty when there is none. */
  display: string;
  options?: { value: string; label: string }[];
}

/** Something worth knowing before saying yes: an outage, an article, a likely duplicate. */
export interface Note {
  tone: 'info' | 'warning';
  text: string;
  /** A page of this desk, such as `/articles/vpn`. */
  link?: string;
  action?: Choice;
}

/** The cards that a result can be drawn as, and the `data` that each needs. */
export interface Views {
  text: object;
  ticket: { ticket: TicketSummary };
  tickets: TicketList;
  history: { ticket: TicketSummary; history: HistoryEntry[] };
  deadline: { ticket: TicketSummary; sla: SlaReading };
  notifications: { ticket: TicketSummary; notifications: NotificationRecord[] };
  report: { report: Report };
  articles: { articles: ArticleHit[] };
  services: { services: Service[] };
}
export type ViewName = keyof Views;
export type View = { [Name in ViewName]: { view: Name; data: Views[Name] } }[ViewName];

/** How a conversation ended. Of several, the one furthest down this list counts, so the assistant is never flattered. */
export const conversationOutcomes = ['abandoned', 'no_feedback', 'solved', 'ticket_filed', 'handed_off'] as const;
export type ConversationOutcome = (typeof conversationOutcomes)[number];

export type ResultStatus = 'ok' | 'refused' | 'failed' | 'cancelled';

/** An event before it has its place in the conversation. */
export type EventBody = {
  /** The whole answer, for a client that draws no cards. */
  text: string;
  /** The lead sentence alone, where `text` goes on to spell out what the event's card or buttons show. */
  headline?: string;
  /** A question that the first two `actions` answer with yes and no. */
  prompt?: string;
  /** What the person may want next. */
  actions?: Choice[];
  /** Dialogs that can no longer be answered. */
  closes?: string[];
} & (
  | { type: 'user_message'; id: string; files?: FileRef[] }
  | { type: 'reply' }
  | { type: 'clarification'; options: Choice[] }
  | { type: 'question'; skill: string; slot: string; slotType: SlotType; options?: Choice[] }
  | {
      type: 'confirmation';
      dialog: string;
      skill: string;
      slots: Slots;
      quote: string;
      title: string;
      /** Names the act, for the confirming button. */
      button: string;
      danger: boolean;
      fields: Field[];
      notes: Note[];
      expiresAt: Timestamp;
    }
  | { type: 'approval_requested'; approval: string; skill: string; ticket?: string }
  | ({ type: 'result'; skill: string; status: ResultStatus; ticket?: string } & View)
  | { type: 'notice'; ticket?: string; from?: PersonRef }
);

export type ChatEvent = EventBody & { seq: number; at: Timestamp };

export interface ChatEvents {
  events: ChatEvent[];
}

/** `GET /api/chat/events`: `more` says that another page lies in the direction asked for. */
export interface ChatPage extends ChatEvents {
  more: boolean;
}

/** `GET /api/chat/starters`: things to say, for the caller's role and language. */
export interface Starters {
  starters: { title: string; text: string }[];
}

/** A skill that `/name` starts. */
export interface Command {
  name: string;
  title: Localized;
}

/** `GET /api/chat/commands`: those that the caller may use. */
export interface Commands {
  commands: Command[];
}

type Acknowledge = (answer: ChatEvents | ErrorBody) => void;

export interface ClientEvents {
  'chat:message': (message: ChatMessage, acknowledge: Acknowledge) => void;
  'chat:answer': (answer: ChatAnswer, acknowledge: Acknowledge) => void;
}

export interface ServerEvents {
  'chat:event': (event: ChatEvent) => void;
  'desk:changed': (change: DeskChange) => void;
}
