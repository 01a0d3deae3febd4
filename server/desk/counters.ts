import type { ClientSession } from 'mongoose';
import type { Desk } from './desk.ts';

export async function increment(desk: Desk, name: string, session?: ClientSession, by = 1): Promise<number> {
  const counter = await desk.models.counters
    .findOneAndUpdate({ _id: name }, { $inc: { value: by } }, { upsert: true, returnDocument: 'after', session })
    .orFail()
    .lean();
  return counter.value;
}

export async function readCounter(desk: Desk, name: string): Promise<number> {
  return (await desk.models.counters.findById(name).lean())?.value ?? 0;
}
