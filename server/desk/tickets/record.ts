import type { FileRef, Priority, Status, TicketDetail, TicketKind, TicketSummary } from '../../protocol/tickets.ts';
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

/** What waits for an approval. */
export type Effect =
  | { type: 'admit'; kind: TicketKind }
  | { type: 'reassign'; to: Destination }
  | { type: 'prioritize'; priority: Priority };

export interface PendingApproval {
  id: string;
  effect: Effect;
  askerId: string;
  barredIds: string[];
}

export interface Ticket extends Destination {
  /** The number in its key. */
  _id: number;
  /** How many events it has. A change is saved only over the version that it was decided on. */
  version: number;
  kind: TicketKind;
  title: string;
  description: string;
  category: string | null;
  details: TicketDetail['details'];
  status: Status;
  waitingOn: TicketSummary['waitingOn'];
  priority: Priority;
  requester: Party;
  forPerson: Beneficiary | null;
  /** The requester and the followers. */
  readerIds: string[];
  pending: PendingApproval[];
  /** Whether a second person has agreed to the request itself. */
  admitted: boolean;
  fileIds: string[];
  createdAt: Date;
  /** The last change that the requester can see. */
  updatedAt: Date;
  remindedAt: Date | null;
  solvedAt: Date | null;
  runs: Run[];
  targetMinutes: number;
  dueAt: Date | null;
  solvedIn: { minutes: number; met: boolean } | null;
}

export interface TicketRecord extends Ticket {
  /** Search terms of what the requester can read. */
  publicTerms: string[];
  /** Those, and the terms of internal notes. */
  allTerms: string[];
}

/** The projection that leaves a `Ticket`. */
export const withoutTerms = { publicTerms: 0, allTerms: 0 } as const;

export type Fact =
  | { type: 'created'; onBehalfOf: string | null }
  | { type: 'commented' | 'noted' | 'messaged' | 'attached' | 'reminded' }
  | { type: 'started' | 'waited' | 'resumed' | 'solved' | 'reopened' | 'cancelled' | 'closed' }
  | { type: 'reassigned'; to: Destination }
  | { type: 'prioritized'; from: Priority; to: Priority }
  | { type: 'approval_requested' | 'approved' | 'rejected' | 'withdrawn'; approval: PendingApproval };

/** A fact, with the words and files that came with it. */
export type Happening = Fact & { text?: string | null; files?: FileRef[] };

export type EventRecord = Happening & {
  _id: string;
  ticket: number;
  version: number;
  at: Date;
  actor: Party;
  internal: boolean;
  /** The employees who may hear of it live. */
  readerIds: string[];
};

export const openStatuses: Status[] = ['new', 'in_progress', 'waiting'];
export const isOpen = ({ status }: Pick<Ticket, 'status'>) => openStatuses.includes(status);

export const keyOf = (number: number) => `IT-${number}`;

export function numberOf(key: string): number | null {
  const digits = /^IT-(\d{1,12})$/i.exec(key.trim())?.[1];
  return digits ? Number(digits) : null;
}
