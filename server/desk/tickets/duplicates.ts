// What merging does, as pure functions. Nothing is copied between the tickets, so neither shows the other's words.
import { Refusal } from '../../platform/errors.ts';
import { deskActor } from '../desk-actor.ts';
import { authorize } from '../policy.ts';
import { decide } from './decide.ts';
import { followership } from './followers.ts';
import { type Outcome, outcomeOf, type Scene } from './outcome.ts';
import { type Happening, keyOf, type SurvivorNews, type TicketRecord } from './record.ts';

export function mergeOutcomes(
  scene: Scene,
  duplicate: TicketRecord,
  survivor: TicketRecord,
  values: { follow?: boolean },
): [ended: Outcome, kept: Outcome] {
  const call = { action: 'mergeTicket', values };
  const ended = decide(scene, duplicate, { action: 'merge', into: survivor._id }, call);
  if (duplicate._id === survivor._id) {
    throw new Refusal('invalid', { en: 'A ticket cannot be merged into itself.', zh: '工单不能合并到自身。' });
  }
  authorize(scene.actor.person, survivor, 'merge', scene.now);

  const happenings: Happening[] = [{ type: 'absorbed', other: duplicate._id }];
  if (values.follow && !survivor.readerIds.includes(duplicate.requester.id)) {
    happenings.push(followership(survivor, duplicate.requester, true));
  }
  return [ended, outcomeOf(scene, survivor, call, happenings)];
}

/** What this outcome means for the tickets merged into its ticket, which may itself be a duplicate. */
export function newsForDuplicates({ ticket, before, events }: Outcome): SurvivorNews | undefined {
  if (!ticket.hasDuplicates) return undefined;
  for (const event of events) {
    if (event.type === 'survivor_changed') return event.news;
    if (event.type === 'solved' || event.type === 'cancelled') return event.type;
    if (event.type === 'reopened' && before.solvedAt) return event.type;
  }
  return undefined;
}

/** The desk passes the news on in its own name. Those who can read the survivor have heard already. */
export function passOn({ scene, ticket }: Outcome, duplicate: TicketRecord, news: SurvivorNews): Outcome {
  const call = { action: 'followSurvivor', values: { survivor: keyOf(ticket._id), news } };
  const happening: Happening = { type: 'survivor_changed', other: ticket._id, news };
  const outcome = outcomeOf({ ...scene, actor: deskActor }, duplicate, call, [happening]);
  return { ...outcome, notices: outcome.notices.filter(({ recipient }) => !ticket.readerIds.includes(recipient.id)) };
}
