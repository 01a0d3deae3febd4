// The one read behind every report.
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import { type Dimension, unset } from '../../protocol/reports.ts';
import type { Desk } from '../desk.ts';
import { daysIn, type Period, periodBefore } from '../period.ts';
import { isStaff, visibleTickets } from '../policy.ts';
import { endedIndex, weekOf } from '../tickets/ending.ts';
import { indexLedBy } from '../tickets/indexes.ts';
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
  const since = periodBefore(period).start.toJSDate();
  const endedAt = { $ifNull: ['$solvedAt', '$updatedAt'] };
  // Left to itself, the database would walk all history by `createdAt`. Each of these indexes skips it.
  const kinds = [
    { match: { status: { $in: openStatuses } }, end: null, hint: indexLedBy('status') },
    {
      match: { endedWeek: { $gte: weekOf(since) }, $expr: { $gte: [endedAt, since] } },
      end: endedAt,
      hint: endedIndex,
    },
  ];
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
          raisedOn: { $toLong: '$createdAt' },
          endedOn: { $toLong: end },
          score: or('rating.score', null),
          site: or('site', unset),
          team: or('team', unset),
          category: or('category', unset),
        }),
    ),
  );
  // A ticket that was solved between the two reads is in both.
  const lives = [...new Map(found.flat().map((life) => [life._id, life])).values()];
  const dayOf = dayNumbering(period);
  return lives.map((life) => ({
    ...life,
    raisedOn: dayOf(life.raisedOn),
    endedOn: life.endedOn === null ? null : dayOf(life.endedOn),
  }));
}

/**
 * Gives a time its day's number. All times before the two periods share one, and so do all after them. The database
 * cannot do this, because it does not know every name of a time zone that Node does.
 */
function dayNumbering(period: Period): (time: number) => number {
  const length = daysIn(period);
  const midnights = Array.from({ length: 2 * length + 1 }, (_, day) =>
    period.start
      .plus({ days: day - length })
      .startOf('day')
      .toMillis(),
  );
  return (time) => {
    let [low, high] = [0, midnights.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (time < (midnights[middle] ?? 0)) high = middle;
      else low = middle + 1;
    }
    return low - 1 - length;
  };
}
