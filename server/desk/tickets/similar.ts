import type { TicketKind, TicketSummary } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { newestFirst } from '../models.ts';
import { findPersonByEmail } from '../people.ts';
import { visibleTickets } from '../policy.ts';
import { topicTerms } from '../search/terms.ts';
import { toSummary } from './present.ts';
import { isOpen, openStatuses, type Ticket, withoutTerms } from './record.ts';

const lately = 14 * 24 * 60 * 60_000;
const candidateLimit = 50;
const likenessNeeded = 0.6;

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

/** High when the ticket says most of what was said, or what was said covers most of its title. */
function likeness(said: Set<string>, ticket: Ticket): number {
  const title = topicTerms(ticket.title);
  const whole = topicTerms(`${ticket.title}\n${ticket.description}`);
  if (share(said, title) === 0) return 0;
  return Math.max(share(said, whole), title.size > 1 ? share(title, said) : 0);
}

const share = (terms: Set<string>, among: Set<string>) =>
  [...terms].filter((term) => among.has(term)).length / Math.max(terms.size, 1);
