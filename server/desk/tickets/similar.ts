import type { TicketKind, TicketSummary } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { findPersonByEmail } from '../people.ts';
import { requireStaff, visibleTickets } from '../policy.ts';
import { topicTerms } from '../search/terms.ts';
import { indexLedBy, newestFirst } from './indexes.ts';
import { toSummary } from './present.ts';
import { isOpen, openStatuses, type Ticket, withoutTerms } from './record.ts';
import { readTicket } from './store.ts';

const lately = 14 * 24 * 60 * 60_000;
const candidateLimit = 50;
const likenessNeeded = 0.6;
const charactersCompared = 2_000;

/** The person's likely duplicate among their open tickets, and among those solved lately enough to reopen. */
export async function findSimilar(
  desk: Desk,
  actor: Actor,
  { text, forPerson, kind = 'incident' }: { text: string; forPerson?: string; kind?: TicketKind },
): Promise<{ open: TicketSummary | null; solved: TicketSummary | null }> {
  const person = forPerson ? await findPersonByEmail(desk, forPerson) : actor.person;
  if (!person) return { open: null, solved: null };

  const now = desk.clock();
  const tickets = await desk.models.tickets
    .find({
      kind,
      $and: [{ readerIds: person.id }, visibleTickets(actor.person)],
      $or: [{ status: { $in: openStatuses } }, { status: 'solved', solvedAt: { $gte: new Date(+now - lately) } }],
    })
    .select(withoutTerms)
    .hint(indexLedBy('readerIds'))
    .sort(newestFirst)
    .limit(candidateLimit)
    .lean();

  const said = topicTerms(text);
  const alike = tickets
    .filter((ticket) => (ticket.forPerson ?? ticket.requester).id === person.id)
    .map((ticket) => ({ ticket, likeness: likeness(said, ticket) }))
    .filter((each) => each.likeness >= likenessNeeded)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ ticket }) => toSummary(ticket, actor.person, now));
  return { open: alike.find(isOpen) ?? null, solved: alike.find((ticket) => !isOpen(ticket)) ?? null };
}

const related = { terms: 12, candidates: 200, likeness: 0.4, shown: 5 };

/** For a handler: anyone's recent tickets that are most like this one, open or solved. */
export async function listSimilar(desk: Desk, actor: Actor, key: string): Promise<TicketSummary[]> {
  const ticket = await readTicket(desk, actor, key);
  requireStaff(actor.person);
  const said = topicTerms(ticket.title);
  const candidates = await desk.models.tickets
    .find({ allTerms: { $in: [...said].slice(0, related.terms) } }, withoutTerms)
    .hint(indexLedBy('allTerms'))
    .sort(newestFirst)
    .limit(related.candidates)
    .lean();
  const now = desk.clock();
  return candidates
    .filter(({ _id, status, mergedInto }) => _id !== ticket._id && status !== 'cancelled' && mergedInto === null)
    .map((other) => ({ other, likeness: likeness(said, other) }))
    .filter((each) => each.likeness >= related.likeness)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, related.shown)
    .map(({ other }) => toSummary(other, actor.person, now));
}

/** High when the ticket says most of what was said, or what was said covers most of its title. */
function likeness(said: Set<string>, ticket: Ticket): number {
  const title = topicTerms(ticket.title);
  const whole = topicTerms(`${ticket.title}\n${ticket.description.slice(0, charactersCompared)}`);
  if (share(said, title) === 0) return 0;
  return Math.max(share(said, whole), title.size > 1 ? share(title, said) : 0);
}

const share = (terms: Set<string>, among: Set<string>) =>
  [...terms].filter((term) => among.has(term)).length / Math.max(terms.size, 1);
