import type { Party } from '../records.ts';
import { type SlaPolicy, siteOf } from '../sla/policy.ts';
import { resultOf, timingOf } from '../sla/ticket-clock.ts';
import { endedWeekOf } from './ending.ts';
import { type Destination, type Effect, type EventRecord, hasEnded, type Ticket, type TicketRecord } from './record.ts';
import { termsAfter } from './search-terms.ts';

/** From a handler, these answer the requester. Taking or starting a ticket does not. */
const responses: EventRecord['type'][] = [
  'commented',
  'messaged',
  'attached',
  'waited',
  'solved',
  'approved',
  'rejected',
];

/** The ticket after one more event. Its state, deadlines and search terms all follow from its history by this step. */
export function evolve(ticket: TicketRecord, event: EventRecord, sla: SlaPolicy): TicketRecord {
  const next = { ...ticket, ...changedBy(event, ticket), version: event.version };
  const staysEnded = hasEnded(ticket) && hasEnded(next);
  const publicly = { updatedAt: staysEnded ? ticket.updatedAt : event.at, publicVersion: event.version };
  return {
    ...next,
    ...clocksAfter(event, ticket, next, sla),
    ...(event.files && { fileIds: [...ticket.fileIds, ...event.files.map((file) => file.id)] }),
    endedWeek: endedWeekOf({ ...next, ...(!event.internal && publicly) }),
    ...(!event.internal && publicly),
    ...termsAfter(ticket, event),
  };
}

function clocksAfter(event: EventRecord, before: Ticket, next: Ticket, sla: SlaPolicy): Partial<Ticket> {
  const responds = !before.respondedIn && event.byHandler && responses.includes(event.type);
  const reprioritized = next.priority !== before.priority;
  if (event.version > 1 && !responds && !reprioritized && next.status === before.status) return {};

  const result = (target: number) => resultOf(siteOf(sla, next.site), next.runs, target, event.at);
  const respondedIn = responds ? result(before.targets.response) : before.respondedIn;
  return {
    // Closing changes nothing that was measured, even if the targets have changed since.
    ...(event.type !== 'closed' && timingOf({ ...next, respondedIn }, sla, event.at)),
    respondedIn,
    ...(reprioritized && { warned: [] }),
    ...(event.type === 'solved' && { solvedIn: result(sla.targets[next.priority].resolution) }),
  };
}

function changedBy(event: EventRecord, ticket: Ticket): Partial<Ticket> {
  switch (event.type) {
    case 'started':
      return { status: 'in_progress', waitingOn: null, assignee: ticket.assignee ?? event.actor };
    case 'waited':
      return { status: 'waiting', waitingOn: 'requester' };
    case 'resumed':
      return { status: workingStatus(ticket), waitingOn: null };
    case 'reopened':
      return { status: workingStatus(ticket), solvedAt: null, solvedIn: null, rating: null, mergedInto: null };
    case 'solved':
      return { status: 'solved', waitingOn: null, solvedAt: event.at };
    case 'cancelled':
      return { status: 'cancelled', waitingOn: null };
    case 'closed':
      return { status: 'closed' };
    case 'merged':
      return { status: 'closed', waitingOn: null, mergedInto: event.other };
    case 'absorbed':
      return { hasDuplicates: true };
    case 'edited':
      return event.to;
    case 'followed':
      return followedBy([...ticket.followers, event.follower], ticket);
    case 'unfollowed':
      return followedBy(
        ticket.followers.filter(({ id }) => id !== event.follower.id),
        ticket,
      );
    case 'rated':
      return { rating: { score: event.score, text: event.text ?? null, at: event.at } };
    case 'warned':
      return { warned: [...ticket.warned, event.clock] };
    case 'chased':
      return {
        pending: ticket.pending.map((each) =>
          each.id === event.approval.id ? { ...each, since: event.at, chases: each.chases + 1 } : each,
        ),
      };
    case 'reassigned':
      return movedTo(event.to, ticket);
    case 'released':
      return movedTo({ assignee: null, team: null }, ticket);
    case 'prioritized':
      return { priority: event.to };
    case 'reminded':
      return { remindedAt: event.at };
    case 'approval_requested': {
      const pending = [...ticket.pending, { ...event.approval, since: event.at, chases: 0 }];
      return event.approval.effect.type === 'admit'
        ? { pending, status: 'waiting', waitingOn: 'approval' }
        : { pending };
    }
    case 'approved':
    case 'rejected':
    case 'withdrawn':
      return {
        pending: ticket.pending.filter(({ id }) => id !== event.approval.id),
        ...(event.type === 'approved' && carriedOut(event.approval.effect, ticket)),
      };
    default:
      return {};
  }
}

const workingStatus = ({ assignee }: Ticket) => (assignee ? 'in_progress' : 'new');

export const followedBy = (followers: Party[], { requester }: Pick<Ticket, 'requester'>) => ({
  followers,
  readerIds: [requester, ...followers].map(({ id }) => id),
});

function carriedOut(effect: Effect, ticket: Ticket): Partial<Ticket> {
  switch (effect.type) {
    case 'admit':
      return { status: 'new', waitingOn: null, admitted: true };
    case 'reassign':
      return movedTo(effect.to, ticket);
    case 'prioritize':
      return { priority: effect.priority };
  }
}

/** A ticket that goes back to a team's queue is no longer being worked on. */
function movedTo({ assignee, team }: Destination, ticket: Ticket): Partial<Ticket> {
  const status = !assignee && ticket.status === 'in_progress' ? 'new' : ticket.status;
  return { assignee, team: team ?? ticket.team, status };
}
