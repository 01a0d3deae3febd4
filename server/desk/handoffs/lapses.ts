// Nobody is left waiting, or talking to an empty chair.
import type { Localized } from '../../protocol/basics.ts';
import { type Change, StaleChange } from '../change.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { deskActor } from '../desk-actor.ts';
import { getPerson } from '../people.ts';
import { numberOf } from '../tickets/record.ts';
import { availableHandlers, goneAfterMinutes, isPresent, minutesAgo } from './presence.ts';
import type { HandoffHead } from './records.ts';
import { continuesOn, fellIdle, filed, handlerGone, inTurn, nobodyJoined, requeued } from './sentences.ts';
import { ended, noticeTo, openHandoffs, readHandoff, revise } from './store.ts';
import { ticketInstead } from './ticket.ts';

const minutesToJoin = 3;
const minutesToAnswer = 5;
const minutesOfSilence = 20;

/** Safe on many servers at once. Whatever changes under it is looked at again by the next run. */
export async function settleLapses(desk: Desk): Promise<void> {
  const faults: unknown[] = [];
  for (const handoff of await openHandoffs(desk)) {
    try {
      const change = await lapseOf(desk, handoff);
      if (change) await commit(desk, [change]);
    } catch (error) {
      if (!(error instanceof StaleChange)) faults.push(error);
    }
  }
  if (faults.length > 0) throw new AggregateError(faults, 'Some hand-offs could not be settled');
}

async function lapseOf(desk: Desk, handoff: HandoffHead): Promise<Change | undefined> {
  const { person, handler, since, unansweredSince, updatedAt } = handoff;
  const isOver = (at: Date | null, minutes: number) => at !== null && at <= minutesAgo(desk, minutes);
  if (!handler) return isOver(since, minutesToJoin) ? leaveTicket(desk, handoff, nobodyJoined) : undefined;

  const now = desk.clock();
  const isGone = isOver(since, goneAfterMinutes) && !(await isPresent(desk, handler.id));
  if (isGone || isOver(unansweredSince, minutesToAnswer)) {
    const why = handlerGone(handler.name);
    const others = await availableHandlers(desk, [handler.id, person.id]);
    if (others.length === 0) return leaveTicket(desk, handoff, why);
    return revise(desk, deskActor, handoff, {
      action: 'requeueHandoff',
      set: { status: 'waiting', since: now, handler: null, unansweredSince: null },
      notices: [noticeTo(handoff, now, inTurn(why, requeued))],
    });
  }
  if (!isOver(updatedAt, minutesOfSilence)) return undefined;
  const notices = [noticeTo(handoff, now, fellIdle(handler.name))];
  return revise(desk, deskActor, handoff, { action: 'endHandoff', set: ended('idle', now), notices });
}

/** Ends the hand-off with a ticket: the one that its handler filed, or else a new one. */
async function leaveTicket(desk: Desk, handoff: HandoffHead, why: Localized): Promise<Change> {
  const now = desk.clock();
  const endWith = (ticket: string, sequel: Localized, filing?: Change) =>
    revise(desk, deskActor, handoff, {
      action: 'endHandoff',
      set: { ...ended('unanswered', now), ticket },
      notices: [noticeTo(handoff, now, inTurn(why, sequel), { ticket: numberOf(ticket) })],
      alongside: filing?.apply,
    });
  if (handoff.ticket) return endWith(handoff.ticket, continuesOn(handoff.ticket));

  const person = await getPerson(desk, handoff.person.id);
  if (!person) throw new Error(`The hand-off ${handoff._id} is of someone who is not on this desk`);
  const filing = await ticketInstead(
    desk,
    { person, origin: { channel: 'system' } },
    await readHandoff(desk, handoff._id),
  );
  const { key, respondBy } = filing.result.ticket;
  return endWith(key, filed(key, respondBy, person.timeZone, now), filing);
}
