// The fields that leave the desk.
import type { Language } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import type { HistoryEntry, TicketDetail, TicketSummary } from '../../protocol/tickets.ts';
import { allowedActions } from '../policy.ts';
import { toRef } from '../records.ts';
import { isOverdue } from '../sla/ticket-clock.ts';
import { type EventRecord, keyOf, type Ticket } from './record.ts';
import { describeEvent } from './sentences.ts';

export function toSummary(ticket: Ticket, viewer: Person, now: Date): TicketSummary {
  const { title, kind, category, status, waitingOn, priority, forPerson, assignee, team } = ticket;
  return {
    key: keyOf(ticket._id),
    title,
    kind,
    category,
    status,
    waitingOn,
    priority,
    requester: toRef(ticket.requester),
    forPerson: forPerson && { name: forPerson.name, email: forPerson.email },
    assignee: assignee && toRef(assignee),
    team,
    createdAt: ticket.createdAt.toISOString(),
    updatedAt: ticket.updatedAt.toISOString(),
    solvedAt: ticket.solvedAt?.toISOString() ?? null,
    dueAt: ticket.dueAt?.toISOString() ?? null,
    overdue: isOverdue(ticket, now),
    actions: allowedActions(viewer, ticket, now),
  };
}

export function toHistoryEntry(event: EventRecord, language: Language): HistoryEntry {
  return {
    type: event.type,
    at: event.at.toISOString(),
    actor: toRef(event.actor),
    summary: describeEvent(event)[language],
    text: event.text ?? null,
    internal: event.internal,
    files: event.files ?? [],
  };
}

const conversation: EventRecord['type'][] = ['commented', 'noted', 'messaged', 'waited'];

export function toDetail(ticket: Ticket, events: EventRecord[], viewer: Person, now: Date): TicketDetail {
  return {
    ...toSummary(ticket, viewer, now),
    description: ticket.description,
    details: ticket.details,
    comments: events.flatMap(({ type, text, internal, actor, at }) =>
      text && conversation.includes(type) ? { text, internal, author: toRef(actor), at: at.toISOString() } : [],
    ),
    history: events.map((event) => toHistoryEntry(event, viewer.language)),
    files: events.flatMap((event) => event.files ?? []),
  };
}
