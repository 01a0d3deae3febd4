import type { QueryFilter } from 'mongoose';
import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import { limits } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import {
  type Priority,
  type Status,
  statuses,
  type TicketList,
  type TicketScope,
  type TicketSummary,
  ticketScopes,
} from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { newestFirst } from '../models.ts';
import { readPeriod, within } from '../period.ts';
import { isStaff, searchableTerms, visibleTickets } from '../policy.ts';
import { queryTerms } from '../search/terms.ts';
import { oneOf } from '../text.ts';
import { toSummary } from './present.ts';
import { readPriority } from './raise.ts';
import { openStatuses, type TicketRecord, withoutTerms } from './record.ts';

export interface TicketFilter {
  scope?: TicketScope;
  /** `solved` includes tickets that have since been closed. */
  status?: 'open' | 'any' | Status;
  priority?: Priority;
  /** The days on which they were raised or, for solved tickets, solved. */
  period?: string;
  query?: string;
}

const pageSize = { usual: 50, largest: 200 };

/** Newest first. */
export async function listTickets(
  desk: Desk,
  actor: Actor,
  { limit = pageSize.usual, skip = 0, ...wanted }: TicketFilter & { limit?: number; skip?: number } = {},
): Promise<TicketList> {
  if (!Number.isSafeInteger(limit) || limit < 1 || !Number.isSafeInteger(skip) || skip < 0) {
    throw new Refusal('invalid', {
      en: 'The limit must be a whole number from 1, and skip one from 0.',
      zh: 'limit 必须是正整数，skip 必须是非负整数。',
    });
  }
  const filter = toFilter(desk, actor.person, wanted);
  const size = Math.min(limit, pageSize.largest);
  const page = await desk.models.tickets.find(filter, withoutTerms).sort(newestFirst).skip(skip).limit(size).lean();
  const isWhole = skip === 0 && page.length < size;
  const total = isWhole ? page.length : await desk.models.tickets.countDocuments(filter).limit(limits.listTotal + 1);

  const now = desk.clock();
  const tickets = page.map((ticket) => toSummary(ticket, actor.person, now));
  return total > limits.listTotal ? { tickets, total: limits.listTotal, totalCapped: true } : { tickets, total };
}

/** Every match, without holding them all. A bad filter is refused at once, before anything has been sent. */
export function eachTicket(desk: Desk, actor: Actor, wanted: TicketFilter = {}): AsyncIterable<TicketSummary> {
  const query = desk.models.tickets
    .find(toFilter(desk, actor.person, wanted), withoutTerms)
    .sort(newestFirst)
    .lean();
  const now = desk.clock();
  return {
    async *[Symbol.asyncIterator]() {
      const cursor = query.cursor({ batchSize: 500 });
      try {
        for await (const ticket of cursor) yield toSummary(ticket, actor.person, now);
      } finally {
        await cursor.close();
      }
    },
  };
}

function toFilter(desk: Desk, person: Person, wanted: TicketFilter): QueryFilter<TicketRecord> {
  const { scope = 'all', status = 'any', priority, period, query = '' } = wanted;
  const narrowing = {
    ...inScope(person, oneOf(scope, ticketScopes, { en: 'scope', zh: '范围' })),
    ...inStatus(oneOf(status, ['open', 'any', ...statuses], { en: 'status', zh: '状态' })),
    ...(priority && { priority: readPriority(priority) }),
    ...(period && { [status === 'solved' ? 'solvedAt' : 'createdAt']: within(readPeriod(period, desk.timeZone)) }),
    ...withWords(person, query),
  };
  // Someone who names a ticket wants that one, whatever else the page has selected.
  const named = [...fold(query).matchAll(/(?:\bit-?|#)(\d{1,12})\b/g)].map(([, digits]) => Number(digits));
  return { ...(named.length > 0 ? { _id: { $in: named } } : narrowing), ...visibleTickets(person) };
}

function inScope(person: Person, scope: TicketScope): QueryFilter<TicketRecord> {
  if (!isStaff(person) || scope === 'all') return {};
  if (scope === 'mine') return { readerIds: person.id };
  // Naming every status lets the index on assignee and status give the order too.
  return { 'assignee.id': scope === 'assigned' ? person.id : null, status: { $in: [...statuses] } };
}

function inStatus(status: NonNullable<TicketFilter['status']>): QueryFilter<TicketRecord> {
  if (status === 'any') return {};
  if (status === 'open') return { status: { $in: openStatuses } };
  return { status: status === 'solved' ? { $in: ['solved', 'closed'] } : status };
}

function withWords(person: Person, query: string): QueryFilter<TicketRecord> {
  return query.trim() ? { [searchableTerms(person)]: { $all: queryTerms(query) } } : {};
}
