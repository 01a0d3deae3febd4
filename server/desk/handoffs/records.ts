import type { Language } from '../../protocol/basics.ts';
import type { Handoff, HandoffEnding, Line } from '../../protocol/handoffs.ts';
import type { Party } from '../records.ts';

export interface HandoffRecord {
  _id: string;
  /** Every write raises it, so of two who decided on the same record only one can save. */
  version: number;
  person: Party;
  /** That of the conversation, which need not be the person's usual one. */
  language: Language;
  reason: string | null;
  transcript: Line[];
  status: Handoff['status'];
  /** Until it has ended. A person has one open hand-off at most. */
  open: boolean;
  since: Date;
  handler: Party | null;
  unansweredSince: Date | null;
  ending: HandoffEnding | null;
  ticket: string | null;
  createdAt: Date;
  updatedAt: Date;
}

export type HandoffHead = Omit<HandoffRecord, 'transcript'>;

export interface PresenceRecord {
  /** The handler's id. */
  _id: string;
  available: boolean;
  /** The last sign of an open page, on any server. */
  seenAt: Date;
}

export interface SavedReplyRecord {
  _id: string;
  title: string;
  text: string;
}
