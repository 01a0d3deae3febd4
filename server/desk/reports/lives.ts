// The one read behind every report.
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import { type Dimension, unset } from '../../protocol/reports.ts';
import type { Desk } from '../desk.ts';
import { daysIn, type Period, periodBefore } from '../period.ts';
import { isStaff, visibleTickets } from '../policy.ts';
import { indexLedBy, solvedIndex } from '../tickets/indexes.ts';
import { openStatuses, type Ticket } from '../tickets/record.ts';

const mostDays = 3660;

/** A ticket as reports see it. Days are numbered from the period's first, so earlier ones are negative. */
export interface Life extends Pick<Ticket, '_id' | 'priority' | 'respondedIn' | 'solvedIn'>, Record<Dimension, string> {
  raisedOn: number;
  /** Solved, cancelled or merged. Null while it is open. */
  endedOn: number | null;
  score: number | null;
}

/** The tickets that the person may see and that were open at any moment of the period, or of the one before. */
export async function readLives(desk: Desk, person: Person, period: Period): Promise<Life[]> {
  if (daysIn(period) > mostDays) {
    throw new Refusal('invalid', { en: 'A report covers ten years at most.', zh: '报表的时间段最长为十年。' });
  }
  const since = { $gte: periodBefore(period).start.toJSDate() };
  // Left to itself, the database would walk all history by `createdAt`. Each of these indexes skips it.
  const kinds = [
    { match: { status: { $in: openStatuses } }, end: null, hint: indexLedBy('status') },
    { match: { solvedAt: since }, end: '$solvedAt', hint: solvedIndex },
    {
      match: { status: { $in: ['cancelled', 'closed'] }, solvedAt: null, updatedAt: since },
      end: '$updatedAt',
      hint: { updatedAt: -1, createdAt: -1 },
    },
  ];
  const dayOf = (endDate: string | null) => ({
    $dateDiff: { startDate: period.start.toJSDate(), endDate, unit: 'day', timezone: period.start.zoneName },
  });
  const or = (field: string, fallback: string | null) => ({ $ifNull: [`$${field}`, fallback] });

  const found = await Promise.all(
    kinds.map(({ match, end, hint }) =>
      desk.models.tickets
        .aggregate<Life>([], isStaff(person) ? { hint } : {})
        .match({ ...match, createdAt: { $lt: period.end.toJSDate() }, ...visibleTickets(person) })
        .project({
          priority: 1,
          respondedIn: 1,
          solvedIn: 1,
          raisedOn: dayOf('$createdAt'),
          endedOn: dayOf(end),
          score: or('rating.score', null),
          site: or('site', unset),
          team: or('team', unset),
          category: or('category', unset),
        }),
    ),
  );
  // A ticket that was solved between two of the reads is in both.
  return [...new Map(found.flat().map((life) => [life._id, life])).values()];
}
