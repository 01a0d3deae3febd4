// How each version of a skill has fared, counted from the turns of chat.
import type { mongo } from 'mongoose';
import type { Desk } from '../desk/desk.ts';
import type { VersionFigures } from '../protocol/skills.ts';

/** A question that has waited this long has lapsed. */
const patienceMilliseconds = 30 * 60_000;

export const endings = {
  succeeded: ['ok', 'held'],
  failed: ['failed', 'overrun'],
  refused: ['refused'],
  abandoned: ['cancelled', 'lapsed'],
};

export type Ending = keyof typeof endings;

export const endingOf = (status = '') =>
  (Object.keys(endings) as Ending[]).find((ending) => endings[ending].includes(status));

export const countOf = (condition: object) => ({ $sum: { $cond: [condition, 1, 0] } });
const ended = (...statuses: string[]) => ({ $in: ['$status', statuses] });

/** Stages that give one row for each request of a skill, as its last turn left it. */
function requestsOf(skill: string, since: Date, now: Date): mongo.Document[] {
  const hasLapsed = { $and: [ended('waiting'), { $lt: ['$at', new Date(now.getTime() - patienceMilliseconds)] }] };
  const run = { id: 1, skill: 1, version: 1, status: 1, milliseconds: 1 };
  return [
    { $match: { at: { $gte: since }, 'trace.runs.skill': skill } },
    { $project: { person: 1, seq: 1, at: 1, trace: { runs: run } } },
    { $unwind: '$trace.runs' },
    { $match: { 'trace.runs.skill': skill } },
    { $replaceWith: { $mergeObjects: ['$trace.runs', { person: '$person', seq: '$seq', at: '$at' }] } },
    { $group: { _id: '$id', request: { $bottom: { sortBy: { seq: 1 }, output: '$$ROOT' } } } },
    { $replaceWith: '$request' },
    { $set: { status: { $cond: [hasLapsed, 'lapsed', '$status'] } } },
  ];
}

const overRequests = <Row extends mongo.Document>(desk: Desk, skill: string, since: Date, stages: mongo.Document[]) =>
  desk.connection
    .collection('turns')
    .aggregate<Row>([...requestsOf(skill, since, desk.clock()), ...stages])
    .toArray();

const byVersion = (counts: object) => [
  { $group: { _id: '$version', ...counts } },
  { $set: { version: '$_id' } },
  { $unset: '_id' },
];

export const versionFigures = (desk: Desk, skill: string, since: Date) =>
  overRequests<VersionFigures>(
    desk,
    skill,
    since,
    byVersion({
      calls: { $sum: 1 },
      ...Object.fromEntries(Object.entries(endings).map(([name, statuses]) => [name, countOf(ended(...statuses))])),
      milliseconds: { $avg: { $cond: [ended(...endings.succeeded), '$milliseconds', null] } },
    }),
  );

export interface FirstTries {
  version: string;
  people: number;
  failed: number;
  /** Failed, refused or abandoned. */
  unfinished: number;
}

/** Each person's first request that has ended, because one person's retries are not fresh evidence. */
export const firstTries = (desk: Desk, skill: string, since: Date) =>
  overRequests<FirstTries>(desk, skill, since, [
    { $match: { status: { $in: Object.values(endings).flat() } } },
    { $group: { _id: ['$person', '$version'], first: { $top: { sortBy: { seq: 1 }, output: '$$ROOT' } } } },
    { $replaceWith: '$first' },
    ...byVersion({
      people: { $sum: 1 },
      failed: countOf(ended(...endings.failed)),
      unfinished: countOf({ $not: ended(...endings.succeeded) }),
    }),
  ]);
