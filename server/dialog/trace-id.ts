// A trace's id is a version 7 UUID, which opens with the time of its turn. So finding it needs no index of its own.
import { randomUUID } from 'node:crypto';

export function newTraceId(at: Date): string {
  const time = at.getTime().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

/** Matches the turns of a trace. The id of an older release's has no time in it, and is sought among them all. */
export function withTraceId(id: string): { 'trace.id': string; at?: Date } {
  const [, high, low] = /^([\da-f]{8})-([\da-f]{4})-7/.exec(id) ?? [];
  return { 'trace.id': id, ...(high && { at: new Date(Number.parseInt(high + low, 16)) }) };
}
