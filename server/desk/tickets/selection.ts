// What a list's parameters select, and in what order. Nothing here touches the database.
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import {
  type Priority,
  type Status,
  statuses,
  type TicketScope,
  type TicketSort,
  type TicketView,
  ticketScopes,
  viewSorts,
} from '../../protocol/tickets.ts';
import type { Desk } from '../desk.ts';
import { readPeriod, within } from '../period.ts';
import { isStaff, requireStaff, searchableTerms, visibleTickets } from '../policy.ts';
import { queryTerms } from '../search/terms.ts';
import { oneOf } from '../text.ts';
import { readPriority } from './raise.ts';
import { openStatuses } from './record.ts';

/** Every parameter narrows the list further. `none` selects the tickets without a team, category or assignee. */
export interface TicketFilter {
  view?: TicketView;
  scope?: TicketScope;
  /** `solved` includes tickets that have since been closed, but no merged duplicates. */
  status?: 'open' | 'any' | Status;
  priority?: Priority;
  team?: string;
  category?: string;
  /** An e-mail address. */
  assignee?: string;
  site?: string;
  /** The days on which they were raised or, for solved tickets, solved. */
  period?: string;
  query?: string;
  sort?: TicketSort;
}

/** A test of one field. */
export type Condition = [field: string, test: unknown];

export interface Selection {
  /** All must hold. */
  conditions: Condition[];
  /** The search terms that must all be in `termsField`. */
  terms: string[];
  termsField: string;
  onlyOpen: boolean;
  sort: TicketSort;
}

/** Every view is of open tickets. */
const views: Record<TicketView, (person: Person, now: Date) => object> = {
  mine: ({ id }) => ({ 'assignee.id': id }),
  unassigned: () => ({ 'assignee.id': null }),
  team: ({ team }) => ({ team }),
  due_soon: (_, now) => ({ 'nearAt.resolution': { $lte: now }, dueAt: { $gte: now } }),
  overdue: (_, now) => ({ dueAt: { $lt: now } }),
  waiting: () => ({ status: 'waiting' }),
};

const orNone = (value: string) => (value === 'none' ? null : value);

/** Everything but `assignee`, which takes a look-up. */
export function select(desk: Desk, person: Person, wanted: TicketFilter): Selection {
  const { scope = 'all', priority, team, category, site, period, query = '' } = wanted;
  const status = oneOf(wanted.status ?? 'any', ['open', 'any', ...statuses], { en: 'status', zh: '状态' });
  if (wanted.view) requireStaff(person);
  const view = wanted.view && views[wanted.view];
  const sort = wanted.sort ?? (wanted.view ? viewSorts[wanted.view] : 'newest');

  const isQueueOrder = sort !== 'newest' && sort !== 'oldest';
  const openStatus = status === 'open' || openStatuses.some((each) => each === status);
  if (wanted.sort && isQueueOrder && status !== 'any' && !openStatus) {
    throw new Refusal('invalid', {
      en: 'Tickets that have ended can be sorted only as newest or oldest first.',
      zh: '已结束的工单只能按提交时间排序。',
    });
  }
  const onlyOpen = Boolean(view) || isQueueOrder || openStatus;
  const tests = [
    visibleTickets(person),
    onlyOpen && { status: { $in: openStatuses } },
    view?.(person, desk.clock()),
    inScope(person, oneOf(scope, ticketScopes, { en: 'scope', zh: '范围' })),
    inStatus(status),
    priority && { priority: readPriority(priority) },
    team && { team: orNone(team) },
    category && { category: orNone(category) },
    site && { site },
    period && { [status === 'solved' ? 'solvedAt' : 'createdAt']: within(readPeriod(period, desk.timeZone)) },
  ];
  const terms = queryTerms(query);
  const conditions = tests.flatMap((test): Condition[] => Object.entries(test || {}));
  // A query of punctuation alone matches nothing.
  if (query.trim() && terms.length === 0) terms.push('');
  return { conditions, terms, termsField: searchableTerms(person), onlyOpen, sort };
}

function inScope(person: Person, scope: TicketScope): object {
  if (!isStaff(person) || scope === 'all') return {};
  return scope === 'mine' ? { readerIds: person.id } : { 'assignee.id': scope === 'assigned' ? person.id : null };
}

function inStatus(status: NonNullable<TicketFilter['status']>): object {
  if (status === 'any' || status === 'open') return {};
  return status === 'solved' ? { status: { $in: ['solved', 'closed'] }, mergedInto: null } : { status };
}
