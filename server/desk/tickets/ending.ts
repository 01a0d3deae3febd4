// Reports look for the tickets that were raised before one time and ended after another. An index that is led by the
// exact end would visit every ticket that has ended since. One that is led by the week skips through a week at a time.
import { isOpen, type Ticket } from './record.ts';

export const endedIndex = { endedWeek: 1, createdAt: 1 } as const;

export const weekOf = (time: Date) => Math.floor(+time / (7 * 24 * 60 * 60_000));

export const endedWeekOf = (ticket: Pick<Ticket, 'status' | 'solvedAt' | 'updatedAt'>) =>
  isOpen(ticket) ? null : weekOf(ticket.solvedAt ?? ticket.updatedAt);
