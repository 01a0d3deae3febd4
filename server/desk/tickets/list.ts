import type { PipelineStage } from 'mongoose';
import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import { limits } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import {
  priorities,
  type TicketList,
  type TicketSort,
  type TicketSummary,
  ticketViews,
  type ViewCounts,
} from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { findPersonByEmail } from '../people.ts';
import { visibleTickets } from '../policy.ts';
import { newestFirst } from './indexes.ts';
import { type Plan, plan } from './plan.ts';
import { toSummary } from './present.ts';
import { asFormerKey, type Ticket, withoutTerms } from './record.ts';
import { type Selection, select, type TicketFilter } from './selection.ts';

export type { TicketFilter };

const pageSize = { usual: 50, largest: 200 };
const oldestFirst = { createdAt: 1, _id: 1 } as const;

const byRank = (rank: unknown): PipelineStage[] => [{ $set: { rank } }, { $sort: { rank: 1, ...oldestFirst } }];

const orders: Record<TicketSort, PipelineStage[]> = {
  newest: [{ $sort: newestFirst }],
  oldest: [{ $sort: oldestFirst }],
  // A stopped clock comes last.
  due: byRank({ $ifNull: ['$dueAt', new Date('9999-01-01')] }),
  priority: byRank({ $indexOfArray: [priorities.toReversed(), '$priority'] }),
  updated: byRank('$updatedAt'),
};

export async function listTickets(
  desk: Desk,
  { person }: Actor,
  { limit = pageSize.usual, skip = 0, ...wanted }: TicketFilter & { limit?: number; skip?: number } = {},
): Promise<TicketList> {
  if (!Number.isSafeInteger(limit) || limit < 1 || !Number.isSafeInteger(skip) || skip < 0) {
    throw new Refusal('invalid', {
      en: 'The limit must be a whole number from 1, and skip one from 0.',
      zh: 'limit 必须是正整数，skip 必须是非负整数。',
    });
  }
  const selection = select(desk, person, wanted);
  const found = await planFor(desk, person, wanted, selection);
  const size = Math.min(limit, pageSize.largest);
  const page = await read(desk, found, [...orders[selection.sort], { $skip: skip }, { $limit: size }]);
  const isLast = page.length < size && (skip === 0 || page.length > 0);

  const now = desk.clock();
  const tickets = page.map((ticket) => toSummary(ticket, person, now));
  return { tickets, ...capped(isLast ? skip + page.length : await count(desk, found)) };
}

export type ExportedTicket = TicketSummary & { description: string; formerKeys: string };

/** Every match, without holding them all. A bad filter is refused at once, before anything has been sent. */
export function eachTicket(desk: Desk, { person }: Actor, wanted: TicketFilter = {}): AsyncIterable<ExportedTicket> {
  const selection = select(desk, person, wanted);
  const now = desk.clock();
  return {
    async *[Symbol.asyncIterator]() {
      const found = await planFor(desk, person, wanted, selection);
      const cursor = read(desk, found, orders[selection.sort]).cursor({ batchSize: 500 });
      try {
        for await (const ticket of cursor) {
          const { description, formerKeys } = ticket;
          yield { ...toSummary(ticket, person, now), description, formerKeys: formerKeys.join(' ') };
        }
      } finally {
        await cursor.close();
      }
    },
  };
}

export async function countViews(desk: Desk, { person }: Actor): Promise<ViewCounts> {
  const counts = ticketViews.map(async (view) => {
    const found = await plan(desk, select(desk, person, { view }));
    return [view, capped(await count(desk, found))];
  });
  return Object.fromEntries(await Promise.all(counts));
}

const read = (desk: Desk, { match, hint }: Plan, stages: PipelineStage[]) =>
  desk.models.tickets.aggregate<Ticket>([{ $match: match }, ...stages, { $project: withoutTerms }]).hint(hint);

function count(desk: Desk, found: Plan): Promise<number> {
  const { match, hint } = found.counting ?? found;
  return desk.models.tickets.collection.countDocuments(match, { hint, limit: limits.listTotal + 1 });
}

const capped = (total: number): Omit<TicketList, 'tickets'> =>
  total > limits.listTotal ? { total: limits.listTotal, totalCapped: true } : { total };

async function planFor(desk: Desk, person: Person, wanted: TicketFilter, selection: Selection): Promise<Plan> {
  // Someone who names a ticket wants that one, whatever else the page has selected.
  const named = await numbersNamed(desk, person, wanted.query ?? '');
  if (named.length > 0) return { match: { _id: { $in: named }, ...visibleTickets(person) }, hint: { _id: 1 } };
  if (!wanted.assignee) return plan(desk, selection);
  // An unknown address matches nobody.
  const id = wanted.assignee === 'none' ? null : ((await findPersonByEmail(desk, wanted.assignee))?.id ?? '');
  return plan(desk, { ...selection, conditions: [...selection.conditions, ['assignee.id', id]] });
}

async function numbersNamed(desk: Desk, person: Person, query: string): Promise<number[]> {
  const text = fold(query.slice(0, 500));
  const own = [...text.matchAll(/(?:\bit-?|#)(\d{1,12})\b/g)].map(([, digits]) => Number(digits));
  const former = (text.match(/\b[a-z][a-z\d_]{0,20}-\d+\b|#\d+\b/g) ?? []).map(asFormerKey);
  if (former.length === 0) return own;
  const imported = await desk.models.tickets
    .find({ formerKeys: { $in: former }, ...visibleTickets(person) }, { _id: 1 })
    .lean();
  return [...own, ...imported.map(({ _id }) => _id)];
}
