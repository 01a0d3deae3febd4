// Each day's tallies, made from the stored turns so that a turn does no work for them. They name nobody, and are kept.
import { DateTime } from 'luxon';
import type { Desk } from '../../desk/desk.ts';
import { turnsOf } from '../../dialog/turn-log.ts';
import type { Registry } from '../../registry/registry.ts';
import { requestsIn } from './requests.ts';
import { countRequest, emptyTally, type Tally } from './tally.ts';

export interface DayRecord {
  /** Such as `2027-03-15`, in the desk's time zone. */
  _id: string;
  skills: (Tally & { skill: string })[];
  countedAt: Date;
  /** It is never counted again, so its turns may go. */
  isFinal: boolean;
}

export const daysOf = ({ connection }: Desk) => connection.collection<DayRecord>('skill_days');

const dayAt = ({ timeZone }: Desk, at: Date) => DateTime.fromJSDate(at, { zone: timeZone }).startOf('day');

export const today = (desk: Desk) => dayAt(desk, desk.clock());

export const nameOfDay = (day: DateTime) => day.toFormat('yyyy-MM-dd', { locale: 'en' });

export const dayPeriod = (start: DateTime) => ({ start, end: start.plus({ days: 1 }).startOf('day') });

/** Yesterday's requests may still end, or get a thumb. */
const firstOpenDay = (desk: Desk) => today(desk).minus({ days: 1 });

/** Counts every day that is not final yet. After an upgrade, that is all the days that have turns. */
export async function countDays(desk: Desk, registry: Registry, signal?: AbortSignal): Promise<void> {
  const final = await daysOf(desk).findOne({ isFinal: true }, { sort: { _id: -1 }, projection: { _id: 1 } });
  let from = final ? dayPeriod(DateTime.fromISO(final._id, { zone: desk.timeZone })).end.toJSDate() : new Date(0);
  while (!signal?.aborted) {
    const at = { $gte: from, $lt: firstOpenDay(desk).toJSDate() };
    const turn = await turnsOf(desk).findOne({ at }, { sort: { at: 1 }, projection: { at: 1 } });
    if (!turn) return countOpenDays(desk, registry);
    const day = dayAt(desk, turn.at);
    await countDay(desk, registry, day);
    from = dayPeriod(day).end.toJSDate();
  }
}

export async function countOpenDays(desk: Desk, registry: Registry): Promise<void> {
  for (const day of [firstOpenDay(desk), today(desk)]) await countDay(desk, registry, day);
}

/** The record is replaced whole, so two servers that count at once do no harm. */
async function countDay(desk: Desk, registry: Registry, day: DateTime): Promise<void> {
  const [countedAt, isFinal] = [desk.clock(), day < firstOpenDay(desk)];
  const tallies = new Map<string, Tally>();
  for await (const request of requestsIn(desk, dayPeriod(day))) {
    const tally = tallies.get(request.skill) ?? emptyTally();
    countRequest(tally, request, registry.find(request.skill));
    tallies.set(request.skill, tally);
  }
  const skills = [...tallies].map(([skill, tally]) => ({ skill, ...tally }));
  await daysOf(desk).replaceOne({ _id: nameOfDay(day) }, { skills, countedAt, isFinal }, { upsert: true });
}

/** The last `count` days, today among them. With `skill`, each has only that skill's tally. */
export async function readDays(desk: Desk, count: number, skill?: string): Promise<DayRecord[]> {
  const _id = { $gt: nameOfDay(today(desk).minus({ days: count })) };
  const projection = skill ? { countedAt: 1, isFinal: 1, skills: { $elemMatch: { skill } } } : {};
  const days = await daysOf(desk)
    .find({ _id }, { projection, sort: { _id: 1 } })
    .toArray();
  return days.map((day) => ({ ...day, skills: day.skills ?? [] }));
}

export const talliesOf = (days: DayRecord[], name: string) =>
  days.flatMap(({ skills }) => skills.filter(({ skill }) => skill === name));

export const callsIn = (tallies: Tally[]) => tallies.reduce((sum, { counts }) => sum + counts.calls, 0);
