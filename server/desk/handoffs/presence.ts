// Who is there to talk to. Open pages report to any server, so all servers know.
import type { Presence } from '../../protocol/handoffs.ts';
import type { Person } from '../../protocol/people.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { listStaff } from '../people.ts';
import { requireStaff } from '../policy.ts';
import { toRef } from '../records.ts';

/** A browser lets a background tab report only once a minute. */
export const goneAfterMinutes = 2;
/** A reload or a restart leaves the switch on. Next morning it is off. */
const switchedOffAfterMinutes = 15;

export const minutesAgo = ({ clock }: Desk, minutes: number) => new Date(clock().getTime() - minutes * 60_000);

/** Notes that the handler has a page open, and moves their switch if `available` is given. */
export async function reportPresence(desk: Desk, { person }: Actor, edit: { available?: boolean }): Promise<Presence> {
  requireStaff(person);
  const stillOn = { $and: ['$available', { $gt: ['$seenAt', minutesAgo(desk, switchedOffAfterMinutes)] }] };
  const { available } = await desk.models.presence
    .findOneAndUpdate({ _id: person.id }, [{ $set: { available: edit.available ?? stillOn, seenAt: desk.clock() } }], {
      upsert: true,
      returnDocument: 'after',
      updatePipeline: true,
    })
    .orFail()
    .lean();
  return { available, others: (await availableHandlers(desk, [person.id])).map(toRef) };
}

async function presentHandlers(desk: Desk, filter: object): Promise<Person[]> {
  const [staff, ids] = await Promise.all([
    listStaff(desk),
    desk.models.presence.distinct('_id', { ...filter, seenAt: { $gt: minutesAgo(desk, goneAfterMinutes) } }),
  ]);
  return staff.filter(({ id }) => ids.includes(id));
}

export const availableHandlers = (desk: Desk, exceptIds: string[]) =>
  presentHandlers(desk, { available: true, _id: { $nin: exceptIds } });

export const isPresent = async (desk: Desk, id: string) => (await presentHandlers(desk, { _id: id })).length > 0;
