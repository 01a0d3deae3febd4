// Reads stored turns as conversations: a person's turns up to a pause that lets the topic expire.
import type { Desk } from '../../desk/desk.ts';
import type { Period } from '../../desk/period.ts';
import { topicMilliseconds } from '../../dialog/state.ts';
import { type TurnRecord, turnsOf } from '../../dialog/turn-log.ts';
import { learningStore } from '../store.ts';

/** A request near the edge of a period needs the turns on the other side. */
const margin = { hours: 2 };
/** Small enough that chat never waits long while a batch is read. */
const batchSize = 200;

const fieldsOf = (parent: string, names: string[]) => names.map((name) => `${parent}.${name}`);

/** Results and cards are most of a turn's size, and are left in the database. */
const fields = [
  ...['person', 'seq', 'at', 'causes', 'complete'],
  ...fieldsOf('events', ['seq', 'type', 'text', 'skill']),
  ...fieldsOf('state', ['offer', 'ticket', 'shown.value', 'attending']),
  ...fieldsOf('trace', ['id', 'route', 'modelCalls', 'milliseconds']),
  ...fieldsOf('trace.runs', ['id', 'skill', 'status', 'slots', 'unanswered', 'proposed', 'as']),
  ...fieldsOf('trace.runs.steps', ['id', 'within', 'cached']),
];

export interface Conversation {
  /** A turn that was stored in parts is one here. */
  turns: TurnRecord[];
  isThumbedDown(seq: number): boolean;
}

export async function* conversationsAround(desk: Desk, { start, end }: Period): AsyncGenerator<Conversation> {
  const at = { $gte: start.minus(margin).toJSDate(), $lt: end.plus(margin).toJSDate() };
  const disliked = new Set(await learningStore(desk).ratings.distinct('_id', { thumb: 'down', at: { $gte: at.$gte } }));
  const conversationOf = (person: string, parts: TurnRecord[]): Conversation => ({
    turns: joined(parts),
    isThumbedDown: (seq) => disliked.has(`${person}:${seq}`),
  });

  const open = new Map<string, TurnRecord[]>();
  const projection = Object.fromEntries(fields.map((field) => [field, 1]));
  for await (const turn of turnsOf(desk).find({ at }, { projection, sort: { at: 1 }, batchSize })) {
    const parts = open.get(turn.person) ?? [];
    const pause = turn.at.getTime() - (parts.at(-1) ?? turn).at.getTime();
    if (pause >= topicMilliseconds) yield conversationOf(turn.person, parts.splice(0));
    parts.push(turn);
    open.set(turn.person, parts);
  }
  for (const [person, parts] of open) yield conversationOf(person, parts);
}

/** The last part of a turn has the whole trace, and each has only its own events. */
export function joined(parts: TurnRecord[]): TurnRecord[] {
  const turns = new Map<string, TurnRecord>();
  for (const part of parts.toSorted((a, b) => a.seq - b.seq)) {
    const earlier = turns.get(part.trace.id);
    turns.set(
      part.trace.id,
      earlier ? { ...part, _id: earlier._id, events: [...earlier.events, ...part.events] } : part,
    );
  }
  return [...turns.values()];
}

export const messageIn = ({ events }: TurnRecord) => events.find(({ type }) => type === 'user_message')?.text;

/** The desk began it, and not the person. */
export const isNews = ({ causes }: TurnRecord) => causes[0]?.startsWith('notice:') === true;
