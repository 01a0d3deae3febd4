import { setImmediate as nextTick } from 'node:timers/promises';
import type { ClientSession } from 'mongoose';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { listTeams } from '../teams.ts';
import { firstNumber, reserveNumbers } from '../tickets/create.ts';
import { keyOf } from '../tickets/record.ts';
import { sceneOf } from '../tickets/store.ts';
import type { Directory } from './directory.ts';
import type { ImportedRecord } from './models.ts';
import { type Life, replay } from './replay.ts';
import type { OldTicket } from './ticket-row.ts';

export interface Arrival extends OldTicket {
  /** What `ImportedRecord` knows it by. */
  identity: string;
  /** The number in its old key, if that key has this desk's form and no ticket here has it. */
  number: number | null;
}

/** Numbers up to `highest` are set aside for the tickets that keep their keys. */
export async function prepareTickets(
  desk: Desk,
  actor: Actor,
  arrivals: Arrival[],
  { directory, highest }: { directory: Directory; highest: number },
) {
  const { models } = desk;
  await models.counters.updateOne(
    { _id: 'tickets' },
    { $max: { value: Math.max(highest - firstNumber + 1, 0) } },
    { upsert: true },
  );
  let next = await reserveNumbers(desk, arrivals.filter(({ number }) => number === null).length);
  const personAt = await directory.admit(arrivals.map(({ requester }) => requester));
  const [scene, teams] = await Promise.all([sceneOf(desk, actor), listTeams(desk)]);

  const lives: Life[] = [];
  const marks: ImportedRecord[] = [];
  for (const old of arrivals) {
    const life = replay(scene, old, { number: old.number ?? next++, requester: personAt(old.requester.email), teams });
    const { _id, title, createdAt } = life.ticket;
    lives.push(life);
    marks.push({ _id: old.identity, ticket: _id, title, createdAt });
    await nextTick();
  }
  const tickets = lives.map(({ ticket }) => ticket);
  const events = lives.flatMap((life) => life.events).map((event, index) => ({ ...event, quiet: index > 0 }));
  const approvals = lives.flatMap(({ asked }) => asked);

  return {
    values: { tickets: tickets.map(({ _id }) => keyOf(_id)) },
    async write(session: ClientSession) {
      const options = { session, lean: true };
      await models.imported.insertMany(marks, options);
      await models.tickets.insertMany(tickets, options);
      await models.events.insertMany(events, options);
      await models.approvals.insertMany(approvals, options);
    },
  };
}
