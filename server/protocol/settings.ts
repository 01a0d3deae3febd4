import type { Priority, SlaClock } from './tickets.ts';

export interface Calendar {
  zone: string;
  /** Monday is 1 and Sunday is 7. */
  workdays: number[];
  /** The shifts of a working day in order, in minutes after midnight on the wall clock. A day ends at 1440. */
  hours: { from: number; to: number }[];
  /** Days off, such as `2027-10-01`. */
  holidays: string[];
  /** Days that are worked whatever their weekday, to make up for a holiday. */
  makeUpDays: string[];
}

export interface Site extends Calendar {
  id: string;
  name: string;
}

export interface Team {
  name: string;
  /** Other names for it, in any language. */
  aliases: string[];
  /** New tickets of these categories, or else of these kinds, go to this team. */
  categories: string[];
}

/** Working minutes from raising a ticket to its first response, and to solving it. */
export type Targets = Record<Priority, Record<SlaClock, number>>;

/** `GET /api/settings` */
export interface DeskSettings {
  targets: Targets;
  /** Calendar days from solving a ticket to closing it. */
  daysToClose: number;
  /** The first is the desk's own: its zone is the desk's, and it has everyone who is not placed elsewhere. */
  sites: [Site, ...Site[]];
  teams: Team[];
}
