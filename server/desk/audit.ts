import type { ClientSession } from 'mongoose';
import type { Actor, Change } from './change.ts';
import type { Desk } from './desk.ts';
import { type AuditRecord, newId, toParty } from './records.ts';
import { maskDeep } from './text.ts';
import { keyOf, numberOf } from './tickets/record.ts';

type Entry = Pick<AuditRecord, 'action' | 'values'> &
  Partial<Pick<AuditRecord, 'ticket' | 'approver' | 'outcome' | 'reason'>>;

/** The turns of chat are kept with their ticket alone. */
export const withoutConversation = ({ conversation: _, ...origin }: Actor['origin']) => origin;

export function auditRow({ person, origin }: Actor, at: Date, entry: Entry): AuditRecord {
  return {
    _id: newId(),
    at,
    actor: { ...toParty(person), role: person.role },
    ticket: null,
    approver: null,
    outcome: 'done',
    reason: null,
    ...maskDeep({ ...entry, origin: withoutConversation(origin) }),
  };
}

/** A change that does `write` and leaves its audit row. */
export function audited<Result>(
  desk: Desk,
  actor: Actor,
  entry: Entry,
  result: Result,
  write?: (session: ClientSession) => Promise<void>,
): Change<Result> {
  const row = auditRow(actor, desk.clock(), entry);
  return {
    result,
    async apply(session) {
      await write?.(session);
      await desk.models.audit.insertMany([row], { session, lean: true });
    },
  };
}

export function refused(
  desk: Desk,
  actor: Actor,
  attempt: { action: string; values: unknown; reason: string },
): Change<void> {
  return audited(desk, actor, { ...attempt, ticket: ticketNamedIn(attempt.values), outcome: 'refused' }, undefined);
}

function ticketNamedIn(values: unknown): string | null {
  const number = values instanceof Object && 'key' in values ? numberOf(String(values.key)) : null;
  return number === null ? null : keyOf(number);
}
