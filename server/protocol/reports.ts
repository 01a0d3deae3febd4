import type { Localized } from './basics.ts';
import type { ConversationOutcome } from './chat.ts';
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

export const figureLabels: Record<keyof Figures, Localized> = {
  raised: { en: 'Raised', zh: '新增' },
  solved: { en: 'Solved', zh: '解决' },
  backlog: { en: 'Backlog', zh: '积压' },
  minutesToRespond: { en: 'Time to respond', zh: '响应用时' },
  responseMetPercent: { en: 'Response SLA met', zh: '响应达标率' },
  minutesToSolve: { en: 'Time to solve', zh: '解决用时' },
  slaMetPercent: { en: 'Resolution SLA met', zh: '解决达标率' },
  ratings: { en: 'Ratings given', zh: '评价数' },
  rating: { en: 'Rating', zh: '满意度' },
};
export const figureNames = Object.keys(figureLabels) as (keyof Figures)[];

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

export type OutcomeCounts = Record<ConversationOutcome, number>;

/** In the order in which reports give them. */
export const outcomeLabels: Record<ConversationOutcome, Localized> = {
  solved: { en: 'Confirmed solved by the assistant', zh: '确认由助手解决' },
  no_feedback: { en: 'Answered, no feedback', zh: '已回答，无反馈' },
  ticket_filed: { en: 'Ticket filed', zh: '已提交工单' },
  handed_off: { en: 'Handed to a person', zh: '已转人工' },
  abandoned: { en: 'Abandoned', zh: '中途放弃' },
};
export const outcomeNames = Object.keys(outcomeLabels) as ConversationOutcome[];

export interface TicketReport extends Compared {
  period: string;
  periodBefore: string;
  step: 'day' | 'week' | 'month' | 'quarter';
  series: (Compared & { period: string })[];
  /** Busiest first. */
  by: Record<Dimension, (Compared & { value: string })[]>;
  /** What each filter could be set to, whatever the others are. */
  choices: Record<Dimension, string[]>;
  /** A site's value is its id. */
  siteNames: Record<string, string>;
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
