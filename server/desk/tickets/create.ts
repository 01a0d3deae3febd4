import type { ClientSession } from 'mongoose';
import { batched, shared } from '../../platform/batched.ts';
import type { Actor, Change } from '../change.ts';
import { increment } from '../counters.ts';
import type { Desk } from '../desk.ts';
import { describeFiles } from '../files.ts';
import { findPersonByEmail } from '../people.ts';
import { listTeams } from '../teams.ts';
import { raise, type TicketForm } from './raise.ts';
import type { HeldRun } from './record.ts';
import { sceneOf, type TicketResult, ticketChange } from './store.ts';

export const firstNumber = 1001;

export interface NewTicket extends TicketForm {
  /** The e-mail address of a known person, or else a plain name. */
  forPerson?: string;
  files?: string[];
}

/**
 * Reserves `count` ticket numbers and gives the first. Writers would queue on the counter inside their transactions,
 * so numbers are taken beforehand, and a ticket that is never saved leaves a gap.
 */
export async function reserveNumbers(desk: Desk, count: number, session?: ClientSession): Promise<number> {
  return firstNumber + (await increment(desk, 'tickets', session, count)) - count;
}

const nextNumber = batched(async (desk: Desk, asks: readonly true[]) => {
  const first = await reserveNumbers(desk, asks.length);
  return asks.map((_, index) => first + index);
});

const currentTeams = shared((desk: Desk) => listTeams(desk));

const colleagueIn = (desk: Desk, { person }: Actor, { forPerson }: NewTicket) =>
  forPerson === person.email ? person : forPerson ? findPersonByEmail(desk, forPerson) : null;

/** With a `run`, the ticket waits for approval whatever its kind. */
export async function createTicket(
  desk: Desk,
  actor: Actor,
  input: NewTicket,
  run?: HeldRun,
): Promise<Change<TicketResult>> {
  const [scene, teams, files, colleague, number] = await Promise.all([
    sceneOf(desk, actor),
    currentTeams(desk),
    describeFiles(desk, actor, input.files ?? []),
    colleagueIn(desk, actor, input),
    desk.sampleNumber ?? nextNumber(desk, true),
  ]);
  const raising = { ...input, number, teams, files, run, forPerson: colleague ?? input.forPerson };
  return ticketChange(desk, scene, raise(scene, raising, { action: 'createTicket', values: input }));
}
