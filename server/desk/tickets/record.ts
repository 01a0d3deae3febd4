import type { Slots } from '../../protocol/chat.ts';
import type {
  ChatLine,
  FileRef,
  Priority,
  SlaClock,
  Status,
  TicketDetail,
  TicketKind,
  TicketSummary,
} from '../../protocol/tickets.ts';
import type { Party } from '../records.ts';
import type { Run } from '../sla/deadline.ts';

/** Whom a ticket is for. Someone who is not yet hired has no id. */
export interface Beneficiary {
  id: string | null;
  name: string;
  email: string | null;
}

export interface Destination {
  assignee: Party | null;
  team: string | null;
}

/** A card's run, on the version and the values that the person confirmed. The desk only keeps it until the verdict. */
export interface HeldRun {
  id: string;
  skill: string;
  version: string;
  callees?: Record<string, string>;
  slots: Record<string, unknown>;
  skipped: string[];
  confirmed: Slots;
  /** The people whom its values name. It may be for any of them, so none may approve it. */
  named?: Barred;
}

/** What waits for an approval. */
export type Effect =
  | { type: 'admit'; kind: TicketKind; run?: HeldRun }
  | { type: 'reassign'; to: Destination }
  | { type: 'prioritize'; priority: Priority };

/** The people whose request it is, who therefore may not decide it. */
export interface Barred {
  barredIds: string[];
  /** The folded name or address given for someone who had no account, and may have one by now. */
  barredName: string | null;
}

export interface PendingApproval extends Barred {
  id: string;
  effect: Effect;
  askerId: string;
}

/** Working minutes on a clock that has stopped, and whether they were within its target. */
export interface Result {
  minutes: number;
  met: boolean;
}

/** What a handler may correct. */
export type Editable = Pick<Ticket, 'title' | 'category'>;

export interface Ticket extends Destination {
  /** The number in its key. */
  _id: number;
  /** How many events it has. A change is saved only over the version that it was decided on. */
  version: number;
  /** The version of its last event that is not internal. */
  publicVersion: number;
  /** Its keys in the desk that it was imported from, in upper case. */
  formerKeys: string[];
  imported?: true;
  kind: TicketKind;
  title: string;
  description: string;
  category: string | null;
  details: TicketDetail['details'];
  status: Status;
  waitingOn: TicketSummary['waitingOn'];
  priority: Priority;
  requester: Party;
  /** The requester, or the handler who logged their call. */
  raiserId: string;
  forPerson: Beneficiary | null;
  /** The requester's site when it was raised. */
  site: string;
  followers: Party[];
  /** The requester and the followers. */
  readerIds: string[];
  /** `since` is when each was asked for or last chased. */
  pending: (PendingApproval & { since: Date; chases: number })[];
  /** Whether a second person has agreed to the request itself. */
  admitted: boolean;
  fileIds: string[];
  createdAt: Date;
  /** The last change that the requester can see. Once it has ended, when it did: reports rely on that. */
  updatedAt: Date;
  remindedAt: Date | null;
  solvedAt: Date | null;
  /** The week in which it was solved, cancelled or merged. Null while it is open. */
  endedWeek: number | null;
  runs: Run[];
  targets: Record<SlaClock, number>;
  slaRevision: number;
  dueAt: Date | null;
  respondBy: Date | null;
  /** When each deadline counts as near. */
  nearAt: Record<SlaClock, Date | null>;
  /** The clocks that its handlers have been warned about, at its present priority. */
  warned: SlaClock[];
  respondedIn: Result | null;
  solvedIn: Result | null;
  rating: { score: number; text: string | null; at: Date } | null;
  /** The number of the ticket that this duplicate was merged into. */
  mergedInto: number | null;
  /** Whether any ticket has ever been merged into this one. */
  hasDuplicates: boolean;
}

export interface TicketRecord extends Ticket {
  /** Search terms of what the requester can read. */
  publicTerms: string[];
  /** Those, and the terms of internal notes. */
  allTerms: string[];
}

/** The projection that leaves a `Ticket`. */
export const withoutTerms = { publicTerms: 0, allTerms: 0 } as const;

/** What a duplicate hears of the ticket that it was merged into. */
export type SurvivorNews = 'solved' | 'cancelled' | 'reopened';

export type Fact =
  | { type: 'created'; onBehalfOf: string | null; conversation?: ChatLine[]; typist?: Party }
  | { type: 'commented' | 'noted' | 'messaged' | 'attached' | 'reminded' }
  | { type: 'started' | 'waited' | 'resumed' | 'solved' | 'reopened' | 'cancelled' | 'closed' }
  | { type: 'reassigned'; to: Destination }
  | { type: 'released'; assignee: Party }
  | { type: 'prioritized'; from: Priority; to: Priority }
  | { type: 'edited'; from: Partial<Editable>; to: Partial<Editable> }
  | { type: 'followed' | 'unfollowed'; follower: Party }
  | { type: 'rated'; score: number }
  | { type: 'merged' | 'absorbed'; other: number }
  | { type: 'survivor_changed'; other: number; news: SurvivorNews }
  | { type: 'warned'; clock: SlaClock; dueAt: Date }
  | { type: 'chased'; approval: PendingApproval; step: 'reminder' | 'escalation' | 'stuck' }
  | { type: 'approval_requested' | 'approved' | 'rejected' | 'withdrawn'; approval: PendingApproval };

/** A fact, with the words and files that came with it. */
export type Happening = Fact & { text?: string | null; files?: FileRef[] };

export type EventRecord = Happening & {
  _id: string;
  ticket: number;
  version: number;
  at: Date;
  actor: Party;
  /** Whether the actor was working the ticket: staff, and not its requester or the desk itself. */
  byHandler: boolean;
  internal: boolean;
  /** The employees who may hear of it live. */
  readerIds: string[];
  /** A digest of the request that caused it, if that came with an idempotency key. */
  request?: string;
};

export const openStatuses: Status[] = ['new', 'in_progress', 'waiting'];
export const isOpen = ({ status }: Pick<Ticket, 'status'>) => openStatuses.includes(status);
export const hasEnded = ({ status }: Pick<Ticket, 'status'>) => status === 'closed' || status === 'cancelled';

export const keyOf = (number: number) => `IT-${number}`;

export const asFormerKey = (key: string) => key.normalize('NFKC').trim().replace(/^#/, '').toUpperCase();

export function numberOf(key: string): number | null {
  const digits = /^IT-(\d{1,12})$/i.exec(key.trim())?.[1];
  return digits ? Number(digits) : null;
}
