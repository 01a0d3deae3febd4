// Searches a log from the newest back, with no index but that on `at`. Each call does a bounded amount of work.
import type { mongo } from 'mongoose';
import { type Found, rowsInPage } from '../../protocol/console.ts';

/** A time, and how many of the matches at that very time have been given. */
export const cursorPattern = '^\\d{1,15}\\.\\d{1,9}$';

export interface LookBack {
  filter: mongo.Document;
  projection?: mongo.Document;
  period?: { $gte: Date; $lt: Date };
  cursor?: string;
  /** How many records one call may read. Without it, an index of the filter's own must keep them few. */
  reach?: number;
  limit?: number;
}

export async function lookBack<Row extends { at: Date }>(
  log: Pick<mongo.Collection, 'find'>,
  { filter, projection, period, cursor, reach, limit = rowsInPage }: LookBack,
): Promise<Found<Row>> {
  const [from, skip = 0] = cursor?.split('.').map(Number) ?? [];
  const ahead = { $gte: new Date(0), ...period, ...(from !== undefined && { $lte: new Date(from) }) };
  const [edge] = reach ? await timeAfter(log, ahead, reach) : [];
  const rows = await log
    .find<Row>({ ...filter, at: { ...ahead, ...(edge && { $gte: edge.at }) } }, { projection, sort: { at: -1 } })
    .skip(skip)
    .limit(limit + 1)
    .toArray();

  const nextAt = (time: number, given: number) => ({ cursor: `${time}.${given}`, at: new Date(time).toISOString() });
  const [beyond] = rows.splice(limit);
  if (!beyond) return { rows, next: edge && nextAt(edge.at.getTime() - 1, 0) };
  const time = beyond.at.getTime();
  return {
    rows,
    next: nextAt(time, rows.filter(({ at }) => at.getTime() === time).length + (time === from ? skip : 0)),
  };
}

/** The index alone answers this. */
const timeAfter = (log: Pick<mongo.Collection, 'find'>, at: object, skip: number) =>
  log.find<{ at: Date }>({ at }, { projection: { _id: 0, at: 1 }, sort: { at: -1 }, skip, limit: 1 }).toArray();
