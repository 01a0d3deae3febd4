import { withTerms } from '../search/terms.ts';
import type { SlaPolicy } from '../sla/deadline.ts';
import { timingOf } from '../sla/ticket-clock.ts';
import type { Destination, Effect, EventRecord, Ticket, TicketRecord } from './record.ts';

/** The ticket after one more event. Its state, deadline and search terms all follow from its history by this step. */
export function evolve(ticket: TicketRecord, event: EventRecord, sla: SlaPolicy): TicketRecord {
  const next = { ...ticket, ...changedBy(event, ticket), version: event.version };
  const words = [event.text ?? '', ...(event.files ?? []).map((file) => file.name)].join(' ');
  const clockMoved = event.version === 1 || next.status !== ticket.status || next.priority !== ticket.priority;
  return {
    ...next,
    ...(clockMoved && timingOf(next, sla, event.at)),
    ...(event.files && { fileIds: [...ticket.fileIds, ...event.files.map((file) => file.id)] }),
    ...(!event.internal && { updatedAt: event.at, publicTerms: withTerms(ticket.publicTerms, words) }),
    allTerms: withTerms(ticket.allTerms, words),
  };
}

function changedBy(event: EventRecord, ticket: Ticket): Partial<Ticket> {
  switch (event.type) {
    case 'started':
      return { status: 'in_progress', waitingOn: null, assignee: ticket.assignee ?? event.actor };
    case 'waited':
      return { status: 'waiting', waitingOn: 'requester' };
    case 'resumed':
    case 'reopened':
      return { status: ticket.assignee ? 'in_progress' : 'new', waitingOn: null, solvedAt: null };
    case 'solved':
      return { status: 'solved', waitingOn: null, solvedAt: event.at };
    case 'cancelled':
    case 'closed':
      return { status: event.type, waitingOn: null };
    case 'reassigned':
      return movedTo(event.to, ticket);
    case 'prioritized':
      return { priority: event.to };
    case 'reminded':
      return { remindedAt: event.at };
    case 'approval_requested': {
      const pending = [...ticket.pending, event.approval];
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
