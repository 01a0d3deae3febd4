import { Refusal } from '../../platform/errors.ts';
import { type Party, toParty } from '../records.ts';
import { type Happening, keyOf, type Ticket } from './record.ts';
import { spaced } from './sentences.ts';

const mostFollowers = 200;

/** Makes someone a follower, or takes them off. */
export function followership(ticket: Ticket, person: Party, follows: boolean): Happening {
  const [key, { name }] = [keyOf(ticket._id), person];
  const refusal = (en: string, zh: string) => new Refusal('conflict', { en, zh: spaced(zh) });
  if (person.id === ticket.requester.id) {
    throw refusal(
      `${name} is the requester of ${key}, and always hears of it.`,
      `${name}是${key}的提单人，始终会收到通知。`,
    );
  }
  const followsNow = ticket.followers.some(({ id }) => id === person.id);
  if (follows && followsNow) throw refusal(`${name} already follows ${key}.`, `${name}已经关注了${key}。`);
  if (!follows && !followsNow) throw refusal(`${name} does not follow ${key}.`, `${name}没有关注${key}。`);
  if (follows && ticket.followers.length >= mostFollowers) {
    throw refusal(`A ticket can have ${mostFollowers} followers at most.`, `一张工单最多有${mostFollowers}位关注人。`);
  }
  return { type: follows ? 'followed' : 'unfollowed', follower: toParty(person) };
}
