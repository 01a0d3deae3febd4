import type { Priority } from './tickets.ts';

/** What a report says of any set of tickets over any run of days. Times are medians, in working minutes. */
export interface Figures {
  raised: number;
  solved: number;
  /** Open at the end of the last day, whenever they were raised. */
  backlog: number;
  /** These two are of the tickets raised that have had a response. */
  minutesToRespond: number | null;
  responseMetPercent: number | null;
  /** The rest are of the tickets solved. */
  minutesToSolve: number | null;
  slaMetPercent: number | null;
  ratings: number;
  /** The mean, from 1 to 5. */
  rating: number | null;
}

/** Figures beside those of the same number of days, just before the period. */
export interface Compared<Value = Figures> {
  now: Value;
  before: Value;
}

export const dimensions = ['site', 'team', 'category'] as const;
export type Dimension = (typeof dimensions)[number];

/** As a filter's value, selects the tickets that have no site, team or category. */
export const unset = '-';

export type ReportQuery = { period: string } & Partial<Record<Dimension, string>>;

export const conversationOutcomes = ['solved', 'no_feedback', 'ticket_filed', 'handed_off', 'abandoned'] as const;
export type OutcomeCounts = Record<(typeof conversationOutcomes)[number], number>;

export interface TicketReport extends Compared {
  period: string;
  periodBefore: string;
  step: 'day' | 'week' | 'month' | 'quarter';
  series: (Compared & { period: string })[];
  /** Busiest first. */
  by: Record<Dimension, (Compared & { name: string })[]>;
  /** What each filter could be set to, whatever the others are. */
  choices: Record<Dimension, string[]>;
}

/** `GET /api/reports`. Conversations belong to no site, team or category, so filters leave them alone. */
export interface DeskReport extends TicketReport {
  conversations: Compared<OutcomeCounts>;
}

/** The short report that chat gives. */
export interface Report {
  period: string;
  raised: number;
  solved: number;
  /** Of those raised in the period, how many are still open. */
  open: number;
  slaMetPercent: number | null;
  medianMinutesToSolve: number | null;
  /** The same number of days, just before the period. */
  previous: { raised: number; solved: number };
  byCategory: { category: string | null; count: number }[];
  byPriority: { priority: Priority; count: number }[];
  byDay: { day: string; raised: number; solved: number }[];
}
