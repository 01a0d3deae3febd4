// The one definition of each figure. Chat, the page, the CSV and the weekly mail all come through here.
import type { Compared, Figures } from '../../protocol/reports.ts';
import type { Life } from './lives.ts';

/** Numbered days, from `from` up to but not including `to`. */
export interface Days {
  from: number;
  to: number;
}

const isIn = ({ from, to }: Days, day: number | null) => day !== null && day >= from && day < to;

export const raisedIn = (lives: Life[], days: Days) => lives.filter(({ raisedOn }) => isIn(days, raisedOn));
export const solvedIn = (lives: Life[], days: Days) =>
  lives.filter((life) => life.solvedIn && isIn(days, life.endedOn));

function figuresOf(lives: Life[], days: Days): Figures {
  const [raised, solved] = [raisedIn(lives, days), solvedIn(lives, days)];
  const responses = raised.flatMap((life) => life.respondedIn ?? []);
  const solutions = solved.flatMap((life) => life.solvedIn ?? []);
  const scores = solved.flatMap(({ score }) => score ?? []);
  return {
    raised: raised.length,
    solved: solved.length,
    backlog: lives.filter(({ raisedOn, endedOn }) => raisedOn < days.to && (endedOn ?? Infinity) >= days.to).length,
    minutesToRespond: median(responses.map(({ minutes }) => minutes)),
    responseMetPercent: percentMet(responses),
    minutesToSolve: median(solutions.map(({ minutes }) => minutes)),
    slaMetPercent: percentMet(solutions),
    ratings: scores.length,
    rating: scores.length > 0 ? Math.round((10 * scores.reduce((a, b) => a + b)) / scores.length) / 10 : null,
  };
}

/** The figures of some days, and of those a whole period's `length` earlier. */
export const compare = (lives: Life[], length: number, { from, to }: Days = { from: 0, to: length }): Compared => ({
  now: figuresOf(lives, { from, to }),
  before: figuresOf(lives, { from: from - length, to: to - length }),
});

export function groupBy<Key>(lives: Life[], keyOf: (life: Life) => Key): Map<Key, Life[]> {
  const groups = new Map<Key, Life[]>();
  for (const life of lives) {
    const group = groups.get(keyOf(life)) ?? [];
    group.push(life);
    groups.set(keyOf(life), group);
  }
  return groups;
}

const percentMet = (timings: { met: boolean }[]) =>
  timings.length > 0 ? Math.round((100 * timings.filter(({ met }) => met).length) / timings.length) : null;

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}
