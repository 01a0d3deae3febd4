// What the clients did and were told, in their own records. The checks trust this and not the database.
import type { ChatEvent } from '../../server/protocol/chat.ts';

/** In milliseconds of `performance.now()`. */
export interface Span {
  from: number;
  to: number;
}

/** An acknowledged message or answer, from its first attempt to its acknowledgement. */
export interface Exchange extends Span {
  person: string;
  kind: 'message' | 'answer';
  events: ChatEvent[];
  /** The answer to a copy, which was sent at the same moment or straight afterwards. */
  twin?: ChatEvent[];
}

export interface Act {
  kind: 'comment' | 'incident' | 'access' | 'urgent' | 'cancel';
  /** A word in its text that no other act has. */
  tag: string;
  /** The ticket that it is about, or that it was said to have raised. */
  key?: string;
  /** Whether the person asked for it and, given a dialog, confirmed it. */
  isWanted: boolean;
  /** Whether they were told that it was done, or sent for approval. */
  isDone: boolean;
}

/** One that the desk accepted. */
export interface Verdict {
  key: string;
  verdict: 'approve' | 'reject';
}

export const newLedger = () => ({
  exchanges: [] as Exchange[],
  acts: [] as Act[],
  verdicts: [] as Verdict[],
  /** What each connection was pushed, in the order of arrival. */
  streams: [] as { person: string; events: ChatEvent[] }[],
  messages: 0,
  retries: 0,
  /** Errors that a client should never get, and servers that ended badly. */
  surprises: [] as string[],
  kills: [] as number[],
  databaseOutages: [] as Span[],
});

export type Ledger = ReturnType<typeof newLedger>;
