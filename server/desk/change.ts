import type { ClientSession } from 'mongoose';
import type { Slots } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { ChatLine } from '../protocol/tickets.ts';
import type { Desk } from './desk.ts';

/** Who is acting, and how the request arrived. `person.language` is the language to answer in. */
export interface Actor {
  person: Person;
  /** The sender's name for this request. A ticket command that is repeated under it changes nothing. */
  idempotencyKey?: string;
  origin: {
    channel: 'chat' | 'http' | 'system';
    skill?: string;
    slots?: Slots;
    quote?: string;
    traceId?: string;
    /** The turns of chat that led to this request, and no others. */
    conversation?: ChatLine[];
  };
}

/** What a command decided. Nothing has been written until it is committed. */
export interface Change<Result = unknown> {
  result: Result;
  /** Runs inside a short transaction, perhaps more than once. Throws `StaleChange` if what was read has moved. */
  apply(session: ClientSession): Promise<void>;
}

export type DeskCommand<Input, Result = unknown> = (desk: Desk, actor: Actor, input: Input) => Promise<Change<Result>>;

/** The command must be decided again from fresh data. */
export class StaleChange extends Error {}

/** The answer of a command that found its work already done. */
export const unchanged = <Result>(result: Result): Change<Result> => ({ result, apply: async () => {} });
