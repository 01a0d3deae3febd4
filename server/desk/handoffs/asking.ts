// The side of the person who asks: into the queue, words for the handler, and out again.
import type { Line, OwnHandoff } from '../../protocol/handoffs.ts';
import type { TicketSummary } from '../../protocol/tickets.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange, unchanged } from '../change.ts';
import type { Desk } from '../desk.ts';
import { newId, toParty } from '../records.ts';
import { maskDeep, optionalText } from '../text.ts';
import { toSummary as toTicketSummary } from '../tickets/present.ts';
import { readTicket } from '../tickets/store.ts';
import { availableHandlers, minutesAgo } from './presence.ts';
import type { HandoffHead, HandoffRecord } from './records.ts';
import { left } from './sentences.ts';
import {
  appending,
  ended,
  noticeTo,
  openHandoffOf,
  openHandoffs,
  revise,
  toSummary,
  transcriptLines,
} from './store.ts';
import { ticketInstead } from './ticket.ts';

/** Asking again within this time, about nothing new, files no second ticket. */
const repeatMinutes = 30;

/** Either a place in the queue or, with nobody available, a ticket. `again` means that they already had it. */
export interface Placement {
  position: number | null;
  ticket: TicketSummary | null;
  again: boolean;
}

export async function requestHandoff(
  desk: Desk,
  actor: Actor,
  input: { reason?: string; transcript: Line[] },
): Promise<Change<Placement>> {
  const { person } = actor;
  const [queue, handlers] = await Promise.all([openHandoffs(desk), availableHandlers(desk, [person.id])]);
  const own = queue.find((handoff) => handoff.person.id === person.id);
  const ahead = own ? queue.slice(0, queue.indexOf(own)) : queue;
  const position = ahead.filter(({ status }) => status === 'waiting').length + 1;
  if (own) return unchanged({ position, ticket: null, again: true });

  const handoff = newHandoff(actor, input, desk.clock());
  if (handlers.length > 0) return insert(desk, actor, handoff, { position, ticket: null, again: false });

  const earlier = await ticketJustFiled(desk, actor, handoff);
  if (earlier) return unchanged({ position: null, ticket: earlier, again: true });
  const filing = await ticketInstead(desk, actor, handoff);
  const { ticket } = filing.result;
  const unanswered = { ...handoff, ...ended('unanswered', handoff.since), ticket: ticket.key };
  return insert(desk, actor, unanswered, { position: null, ticket, again: false }, filing);
}

function newHandoff({ person }: Actor, input: { reason?: string; transcript: Line[] }, now: Date): HandoffRecord {
  return {
    _id: newId(),
    version: 1,
    person: toParty(person),
    language: person.language,
    reason: optionalText(input.reason),
    transcript: maskDeep(input.transcript.slice(-transcriptLines)),
    status: 'waiting',
    open: true,
    since: now,
    handler: null,
    unansweredSince: null,
    ending: null,
    ticket: null,
    createdAt: now,
    updatedAt: now,
  };
}

function insert(desk: Desk, actor: Actor, handoff: HandoffRecord, placement: Placement, filing?: Change) {
  const entry = { action: 'requestHandoff', values: { id: handoff._id, reason: handoff.reason } };
  return audited(desk, actor, entry, placement, async (session) => {
    const filter = { 'person.id': handoff.person.id, open: true };
    if (await desk.models.handoffs.exists(filter).session(session)) throw new StaleChange('Already in the queue.');
    await desk.models.handoffs.insertMany([handoff], { session, lean: true });
    await filing?.apply(session);
  });
}

/** Whether the person has said anything since, apart from asking again. */
function addsTo(earlier: HandoffRecord, { reason, transcript }: HandoffRecord): boolean {
  const own = transcript.filter(({ from }) => from === 'person');
  const known = new Set([...earlier.transcript, ...own.slice(-1)].map(({ text }) => text));
  const isNew = ({ text, files, at }: Line) => !known.has(text) || (files && new Date(at) > earlier.since);
  return (reason !== null && reason !== earlier.reason) || own.some(isNew);
}

async function ticketJustFiled(desk: Desk, actor: Actor, handoff: HandoffRecord): Promise<TicketSummary | undefined> {
  const earlier = await desk.models.handoffs
    .findOne({ 'person.id': actor.person.id, since: { $gt: minutesAgo(desk, repeatMinutes) }, ending: 'unanswered' })
    .sort({ since: -1, _id: -1 })
    .lean();
  if (!earlier?.ticket || addsTo(earlier, handoff)) return undefined;
  const ticket = await readTicket(desk, actor, earlier.ticket);
  return ticket.status === 'new' ? toTicketSummary(ticket, actor.person, desk.clock()) : undefined;
}

export async function getOwnHandoff(desk: Desk, { person }: Actor): Promise<OwnHandoff | null> {
  const handoff = await openHandoffOf(desk, person.id);
  if (!handoff) return null;
  const { status, handler } = toSummary(handoff);
  return { status, handler };
}

/**
 * Adds lines of the person's chat, whose own log is their audit trail. It is stale only once the hand-off has changed
 * hands, so that the two sides never have to take turns.
 */
export function addLines(
  desk: Desk,
  { _id, status, reason: known }: HandoffHead,
  { lines, reason, needsAnswer }: { lines: Line[]; reason?: string; needsAnswer?: boolean },
): Change<void> {
  const now = desk.clock();
  const update = {
    $set: { updatedAt: now, reason: known ?? optionalText(reason) },
    $inc: { version: 1 },
    ...appending(maskDeep(lines)),
  };
  return {
    result: undefined,
    async apply(session) {
      const { handoffs } = desk.models;
      const { matchedCount } = await handoffs.updateOne({ _id, status }, update, { session });
      if (matchedCount === 0) throw new StaleChange('The hand-off has changed hands.');
      if (needsAnswer) await handoffs.updateOne({ _id, unansweredSince: null }, { unansweredSince: now }, { session });
    },
  };
}

/** Leaves the queue, or the conversation. In chat the reply says so; otherwise a notice does. */
export async function leaveHandoff(desk: Desk, actor: Actor): Promise<Change> {
  const handoff = await openHandoffOf(desk, actor.person.id);
  if (!handoff) return unchanged(undefined);
  const now = desk.clock();
  const notices = actor.origin.channel === 'chat' ? [] : [noticeTo(handoff, now, left)];
  return revise(desk, actor, handoff, { action: 'leaveHandoff', set: ended('left', now), notices });
}
