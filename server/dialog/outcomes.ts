// How conversations end. A conversation is a person's turns up to a pause that lets the topic expire.
import type { Desk } from '../desk/desk.ts';
import { type ConversationOutcome, conversationOutcomes } from '../protocol/chat.ts';
import { topicMilliseconds } from './state.ts';
import { turnsCollection } from './turn-log.ts';

/** Counts the conversations that began in the period, each once. One that may yet go on is not called abandoned. */
export async function countOutcomes(desk: Desk, { start, end }: { start: Date; end: Date }) {
  const stillOpen = new Date(desk.clock().getTime() - topicMilliseconds);
  const counted = await desk.connection
    .collection(turnsCollection)
    .aggregate<{ _id: ConversationOutcome; count: number }>([
      { $match: { 'outcome.startedAt': { $gte: start, $lt: end } } },
      {
        $group: {
          _id: { person: '$person', startedAt: '$outcome.startedAt' },
          last: { $top: { sortBy: { seq: -1 }, output: { kind: '$outcome.kind', at: '$at' } } },
        },
      },
      { $match: { $nor: [{ 'last.kind': 'abandoned', 'last.at': { $gt: stillOpen } }] } },
      { $group: { _id: '$last.kind', count: { $sum: 1 } } },
    ])
    .toArray();
  const countOf = (kind: ConversationOutcome) => counted.find(({ _id }) => _id === kind)?.count ?? 0;
  return Object.fromEntries(conversationOutcomes.map((kind) => [kind, countOf(kind)])) as Record<
    ConversationOutcome,
    number
  >;
}
