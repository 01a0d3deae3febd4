// The person who is being erased, and how their data is recognised.
import type { Desk } from '../../../desk/desk.ts';
import { listTeams } from '../../../desk/teams.ts';
import type { PersonRef } from '../../../protocol/people.ts';
import { eventsBy, ticketsRaisedBy } from '../belongings.ts';
import { type ErasureRecord, standInFor } from './erasures.ts';
import { type Naming, namingOf } from './naming.ts';

export interface Subject {
  id: string;
  standIn: PersonRef;
  /** Absent on the last pass, which goes by their id and their tickets alone. */
  naming?: Naming;
  /** The tickets that they raised. These are emptied. */
  own: Set<number>;
  /** The tickets that they wrote on, other than as a handler. */
  wroteOn: Set<number>;
  /** The tickets in which they had any part. */
  involved: Set<number>;
}

export async function subjectOf(desk: Desk, { _id: id, was }: ErasureRecord): Promise<Subject> {
  const { tickets, events } = desk.models;
  const standIn = standInFor(id);
  // A request for help from the sign-in page has no requester, but gives their address and how to reach them.
  const lockedOut = {
    kind: 'recovery',
    'forPerson.name': { $in: [standIn.email, was?.email ?? standIn.email] },
  } as const;
  const parts = ['actor.id', 'to.assignee.id', 'follower.id', 'readerIds'].map((field) => ({ [field]: id }));
  const [raised, recoveries, wroteOn, involved] = await Promise.all([
    tickets.distinct('_id', ticketsRaisedBy({ id })),
    tickets.distinct('_id', lockedOut),
    events.distinct('ticket', eventsBy({ id })),
    events.distinct('ticket', { $or: parts }),
  ]);
  return {
    id,
    standIn,
    naming: was && namingOf(was, standIn, await namesOnDesk(desk)),
    own: new Set([...raised, ...recoveries]),
    wroteOn: new Set(wroteOn),
    involved: new Set([...raised, ...recoveries, ...involved]),
  };
}

async function namesOnDesk(desk: Desk): Promise<string[]> {
  const [people, teams] = await Promise.all([desk.models.people.distinct('name'), listTeams(desk)]);
  return [...people, ...[...teams, ...desk.sla.sites].map(({ name }) => name)];
}

/** Whether stored JSON has their id, their address or something like their name. */
export const mentions = ({ id, naming }: Subject, json: string) =>
  json.includes(id) || (naming !== undefined && (naming.hasAddress(json) || naming.hasName(json)));
