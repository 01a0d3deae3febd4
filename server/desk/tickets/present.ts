// The fields that leave the desk.
import type { Person } from '../../protocol/people.ts';
import type { HistoryEntry, TicketDetail, TicketSummary } from '../../protocol/tickets.ts';
import { deskActor } from '../desk-actor.ts';
import { allowedActions, isStaff, maySeeConversation } from '../policy.ts';
import { toRef } from '../records.ts';
import type { SlaPolicy } from '../sla/policy.ts';
import { isOverdue, readSla } from '../sla/ticket-clock.ts';
import { type EventRecord, keyOf, type Ticket } from './record.ts';
import { describeEvent } from './sentences.ts';

export function toSummary(ticket: Ticket, viewer: Person, now: Date): TicketSummary {
  const { title, kind, category, status, waitingOn, priority, forPerson, assignee, team } = ticket;
  return {
    key: keyOf(ticket._id),
    // An employee is not to learn from it that there are internal notes.
    version: isStaff(viewer) ? ticket.version : ticket.publicVersion,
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
    site: ticket.site,
    mergedInto: ticket.mergedInto ? keyOf(ticket.mergedInto) : null,
    createdAt: ticket.createdAt.toISOString(),
    updatedAt: ticket.updatedAt.toISOString(),
    solvedAt: ticket.solvedAt?.toISOString() ?? null,
    dueAt: ticket.dueAt?.toISOString() ?? null,
    respondBy: ticket.respondBy?.toISOString() ?? null,
    overdue: isOverdue(ticket, now),
    actions: allowedActions(viewer, ticket, now),
  };
}

export function toHistoryEntry(event: EventRecord, { language, timeZone }: Person): HistoryEntry {
  return {
    type: event.type,
    at: event.at.toISOString(),
    actor: event.actor.id === deskActor.person.id ? null : toRef(event.actor),
    summary: describeEvent(event, timeZone)[language],
    text: event.text ?? null,
    internal: event.internal,
    files: event.files ?? [],
  };
}

const spoken: EventRecord['type'][] = ['commented', 'noted', 'messaged', 'waited'];

export function toDetail(
  ticket: Ticket,
  events: EventRecord[],
  viewer: Person,
  sla: SlaPolicy,
  now: Date,
): Omit<TicketDetail, 'mayOpenSurvivor'> {
  const { rating } = ticket;
  return {
    ...toSummary(ticket, viewer, now),
    description: ticket.description,
    details: ticket.details,
    comments: events.flatMap(({ type, text, internal, actor, at }) =>
      text && spoken.includes(type) ? { text, internal, author: toRef(actor), at: at.toISOString() } : [],
    ),
    history: events.map((event) => toHistoryEntry(event, viewer)),
    files: events.flatMap((event) => event.files ?? []),
    sla: { response: readSla(ticket, sla, now, 'response'), resolution: readSla(ticket, sla, now, 'resolution') },
    followers: ticket.followers.map(toRef),
    rating: rating && { ...rating, at: rating.at.toISOString() },
    ...chatThatRaised(events, viewer),
    formerKeys: ticket.formerKeys,
  };
}

function chatThatRaised([first]: EventRecord[], viewer: Person): Pick<TicketDetail, 'conversation' | 'typist'> {
  if (first?.type !== 'created' || !first.conversation?.length) return { conversation: [] };
  const { conversation, actor, typist = actor } = first;
  return maySeeConversation(viewer, typist) ? { conversation, typist: toRef(typist) } : { conversation: [] };
}
