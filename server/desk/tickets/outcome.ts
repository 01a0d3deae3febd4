// From what happened to every record that follows from it. Nothing here touches the database.
import { fold } from '../../language/fold.ts';
import type { Person } from '../../protocol/people.ts';
import { auditRow, withoutConversation } from '../audit.ts';
import type { Actor } from '../change.ts';
import type { NoticeRecord } from '../delivery/records.ts';
import { deskActor } from '../desk-actor.ts';
import { isStaff, readersOf } from '../policy.ts';
import { type ApprovalRecord, type AuditRecord, newId, toParty } from '../records.ts';
import type { SlaPolicy } from '../sla/policy.ts';
import { maskDeep } from '../text.ts';
import { evolve } from './evolve.ts';
import { noticesOf } from './notices.ts';
import { type Effect, type EventRecord, type Happening, keyOf, type Ticket, type TicketRecord } from './record.ts';

/** All that a decision may depend on, beside the ticket. */
export interface Scene {
  actor: Actor;
  now: Date;
  sla: SlaPolicy;
  staff: Person[];
}

/** The command as the audit trail names it. */
export interface Call {
  action: string;
  values: object;
}

export interface Outcome {
  scene: Scene;
  before: TicketRecord;
  ticket: TicketRecord;
  events: EventRecord[];
  asked: ApprovalRecord[];
  settled: Pick<ApprovalRecord, '_id' | 'status' | 'settled'>[];
  notices: NoticeRecord[];
  audit: AuditRecord[];
}

const isInternal = (happening: Happening) =>
  ['noted', 'absorbed', 'warned'].includes(happening.type) ||
  (happening.type === 'chased' && happening.step !== 'stuck');

export function outcomeOf(scene: Scene, before: TicketRecord, call: Call, happenings: Happening[]): Outcome {
  const { actor, now, sla, staff } = scene;
  const byHandler = isStaff(actor.person) && ![before.requester.id, deskActor.person.id].includes(actor.person.id);
  const events = happenings.map((happening, index): EventRecord => {
    const internal = isInternal(happening);
    const newcomers = happening.type === 'followed' ? [happening.follower.id] : [];
    return {
      ...happening,
      _id: newId(),
      ticket: before._id,
      version: before.version + index + 1,
      at: now,
      actor: toParty(actor.person),
      byHandler,
      internal,
      readerIds: [...readersOf(before, internal), ...newcomers],
    };
  });
  const ticket = events.reduce((state, event) => evolve(state, event, sla), before);
  const asked = events.flatMap((event) => approvalAskedBy(event, ticket, actor, call));
  const outcome = asked.length > 0 ? 'awaiting_approval' : 'done';
  return {
    scene,
    before,
    ticket,
    events,
    asked,
    settled: events.flatMap(approvalSettledBy),
    notices: noticesOf(ticket, events, staff),
    audit: [auditRow(actor, now, { ...call, ticket: keyOf(ticket._id), outcome })],
  };
}

export function askApproval({ actor }: Scene, ticket: Ticket, effect: Effect): Happening {
  const { requester, raiserId, forPerson } = ticket;
  // A request stays that of the handler who logged it, whoever reopens it.
  const involved = [actor.person.id, requester.id, forPerson?.id, effect.type === 'admit' ? raiserId : null];
  const named = effect.type === 'admit' ? effect.run?.named : undefined;
  const barredIds = [...new Set([...involved.flatMap((id) => id ?? []), ...(named?.barredIds ?? [])])];
  const barredName = forPerson?.id === null ? fold(forPerson.name) : (named?.barredName ?? null);
  const approval = { id: newId(), effect, askerId: actor.person.id, barredIds, barredName };
  return { type: 'approval_requested', approval };
}

/** Withdraws the ticket's pending approvals: those of one type, or all. */
export const withdrawals = ({ pending }: Pick<Ticket, 'pending'>, type?: Effect['type']): Happening[] =>
  pending.filter(({ effect }) => !type || effect.type === type).map((approval) => ({ type: 'withdrawn', approval }));

function approvalAskedBy(event: EventRecord, ticket: Ticket, { origin }: Actor, call: Call): ApprovalRecord[] {
  if (event.type !== 'approval_requested') return [];
  const { id, effect, barredIds, barredName } = event.approval;
  return [
    {
      _id: id,
      ticket: ticket._id,
      title: ticket.title,
      effect,
      command: call.action,
      values: maskDeep(call.values),
      origin: maskDeep({ ...withoutConversation(origin), quote: origin.quote ?? event.text ?? undefined }),
      asker: event.actor,
      forPerson: ticket.forPerson ?? (ticket.requester.id === event.actor.id ? null : ticket.requester),
      barredIds,
      barredName,
      status: 'pending',
      createdAt: event.at,
      settled: null,
    },
  ];
}

function approvalSettledBy(event: EventRecord): Outcome['settled'] {
  if (event.type !== 'approved' && event.type !== 'rejected' && event.type !== 'withdrawn') return [];
  const settled = { at: event.at, by: event.actor, reason: event.text ?? null };
  return [{ _id: event.approval.id, status: event.type, settled }];
}
