// Thumbs up and down on the assistant's answers.
import type { Desk } from '../../desk/desk.ts';
import { turnsOf } from '../../dialog/turn-log.ts';
import { Refusal } from '../../platform/errors.ts';
import { isRateable, type Rating } from '../../protocol/learning.ts';
import type { Person } from '../../protocol/people.ts';
import { learningStore } from '../store.ts';

const shownRatings = 500;

/** A later rating of the same answer replaces the earlier one. */
export async function rateAnswer(desk: Desk, { id: person }: Person, { seq, thumb }: Rating): Promise<Rating> {
  const turn = await turnsOf(desk).findOne({ person, end: { $gte: seq } }, { sort: { end: 1, seq: 1 } });
  const event = turn?.events.find((each) => each.seq === seq);
  if (!turn || !event || !isRateable(event)) {
    throw new Refusal('not_found', {
      en: 'There is no such answer in your conversation.',
      zh: '你的对话里没有这条回答。',
    });
  }
  const skill = 'skill' in event ? event.skill : undefined;
  await learningStore(desk).ratings.replaceOne(
    { _id: `${person}:${seq}` },
    { person, seq, thumb, skill, trace: turn.trace.id, at: desk.clock(), isNew: true },
    { upsert: true },
  );
  return { seq, thumb };
}

/** The person's own, newest first. */
export async function listRatings(desk: Desk, { id: person }: Person): Promise<Rating[]> {
  const ratings = await learningStore(desk).ratings.find({ person }).sort({ seq: -1 }).limit(shownRatings).toArray();
  return ratings.map(({ seq, thumb }) => ({ seq, thumb }));
}
