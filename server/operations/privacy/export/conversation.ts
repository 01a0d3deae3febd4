// A person's chat. The assistant's answers can show other people's tickets, and those are left out.
import type { Desk } from '../../../desk/desk.ts';
import { isStaff, staffFilter } from '../../../desk/policy.ts';
import { type TurnRecord, turnsOf } from '../../../dialog/turn-log.ts';
import type { ChatEvent } from '../../../protocol/chat.ts';
import type { Person } from '../../../protocol/people.ts';
import { ticketsNamedIn } from '../belongings.ts';
import { type ExportedFile, jsonFile } from './files.ts';

export async function* conversationFiles(desk: Desk, person: Person, own: Set<number>): AsyncGenerator<ExportedFile> {
  const hasBeenStaff = await wasEverStaff(desk, person);
  const mayShow = (answer: unknown) =>
    !hasBeenStaff && ticketsNamedIn(JSON.stringify(answer)).every((number) => own.has(number));

  function toLine(event: ChatEvent) {
    const { seq, at, type, text } = event;
    if (type === 'user_message') return { seq, at, type, text, files: event.files };
    return mayShow(event) ? { seq, at, type, text } : { seq, at, type, withheld: true };
  }

  async function* linesOf(lines: (turn: TurnRecord) => object[]) {
    const kept = { person: person.id, expired: { $exists: false } };
    for await (const turn of turnsOf(desk).find(kept, { sort: { end: 1, seq: 1 }, batchSize: 200 })) {
      for (const line of lines(turn)) yield `${JSON.stringify(line)}\n`;
    }
  }

  yield { name: 'conversation.jsonl', input: linesOf(({ events }) => events.map(toLine)) };
  yield { name: 'traces.jsonl', input: linesOf((turn) => requestsIn(turn, mayShow)) };

  const handoffs = await desk.models.handoffs.find({ 'person.id': person.id }).sort({ since: 1 }).lean();
  yield jsonFile(
    'handoffs.json',
    handoffs.map(({ createdAt, reason, ending, ticket, transcript }) => {
      const lines = transcript.filter((line) => line.from !== 'assistant' || mayShow(line));
      return { createdAt, reason, ending, ticket, transcript: lines };
    }),
  );
}

/** What each message was taken to mean. The steps' results are the desk's records, and stay out. */
const requestsIn = ({ at, trace }: TurnRecord, mayShow: (values: unknown) => boolean) =>
  trace.runs.map(({ skill, status, slots }) => {
    const values = Object.fromEntries(Object.entries(slots).map(([name, { value }]) => [name, value]));
    return { at, skill, status, ...(!trace.expired && mayShow(values) && { values }) };
  });

/** An answer to staff may hold an internal note or anyone's data, without naming a ticket. */
async function wasEverStaff({ models }: Desk, person: Person): Promise<boolean> {
  const acted = { 'actor.id': person.id, 'actor.role': staffFilter.role };
  const heard = { 'recipient.id': person.id, internal: true };
  return isStaff(person) || Boolean((await models.audit.exists(acted)) ?? (await models.outbox.exists(heard)));
}
