import { anyOf, either, finder, type Span } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions } from '../mentions.ts';
import { type Form, type Message, saysSomething, slice, substance, touching, trim } from '../message.ts';
import { finderOf } from '../phrases.ts';

const findSignOffs = finder(words('signOffs'));
const opening = new RegExp(`(?:${anyOf(words('greetings', 'politeness'))}[ ,]{0,2}){0,3}`, 'y');
const afterRequest = new RegExp(`[ ,:]{0,2}(?:${anyOf(words('openers', 'because').concat('for|about'))} ?)?`, 'y');

/** Where a sticky pattern that may match nothing ends. */
export function skip(pattern: RegExp, folded: string, position: number): number {
  pattern.lastIndex = position;
  return position + (pattern.exec(folded)?.[0].length ?? 0);
}

/** The message up to its "Thanks, Sam", if it has one. */
export function bodyEnd({ folded, clauses }: Message): number {
  const from = clauses.at(-3)?.start ?? 0;
  const signOff = findSignOffs(folded.slice(from)).find(({ start, end }) => {
    const startsClause =
      start + from > 0 && /[,.!?。\n] ?$/.test(folded.slice(Math.max(0, start + from - 2), start + from));
    return (
      /^[.!。]*$/.test(folded.slice(from + end)) ||
      (startsClause && /^[,.!\s]{1,4}[a-z.'-]{1,20}(?: [a-z'-]{1,20})?\s*$/.test(folded.slice(from + end)))
    );
  });
  return signOff ? from + signOff.start : folded.length;
}

/** The message less its greeting, its sign-off and the words that only ask. Undefined when nothing else is there. */
export function wholeMessage(vocabulary: Vocabulary, message: Message): Span | undefined {
  const { folded } = message;
  const end = bodyEnd(message);
  const asking = finderOf(vocabulary.asking)(folded);
  const subject = substance(folded, [...asking, ...finderOf(vocabulary.ignore)(folded)]);
  const telling = message.clauses.filter((clause) => clause.start < end && saysSomething(slice(subject, clause)));
  const [first, last] = [telling[0], telling.at(-1)];
  if (!first || !last) return undefined;

  const request = asking.find((span) => span.start >= first.start && span.end < first.end);
  const opensWithRequest = request && !saysSomething(subject.slice(first.start, request.start));
  const start = opensWithRequest ? skip(afterRequest, folded, request.end) : skip(opening, folded, first.start);
  const stop = /^[.!?。]/.test(folded.charAt(last.end)) ? last.end + 1 : last.end;
  return trim(folded, { start, end: Math.min(stop, end) });
}

const longestTitle = 60;
const titleLeadIn = new RegExp(`(?:${either(words('titleLeadIns', 'politeness'))}(?:[ :]{1,2}|(?<![a-z]))){0,3}`, 'y');

/** The first clause that the form's choices recognise, with as much of its sentence as fits. */
export function title(form: Form, vocabulary: Vocabulary, message: Message): string | undefined {
  const { text, folded } = message;
  const body = wholeMessage(vocabulary, message);
  if (!body) return undefined;
  const clauses = message.clauses
    .filter(({ start, end }) => end > body.start && start < body.end)
    .slice(0, 8)
    .map(({ start, end }) => ({ start: Math.max(start, body.start), end: Math.min(end, body.end) }));
  const head = folded.slice(0, clauses.at(-1)?.end);
  const topics = form.slots.flatMap(({ type, required, vocabulary }) =>
    type === 'enum' && required && vocabulary ? findMentions(vocabulary, head) : [],
  );
  const index = Math.max(0, clauses.findIndex(touching(topics, head.length)));

  // A Chinese character takes the room of two letters.
  const room = /\p{Script=Han}/u.test(head) ? longestTitle / 2 : longestTitle;
  const first = clauses[index] ?? body;
  const afterLeadIn = skip(titleLeadIn, folded, first.start);
  const start = afterLeadIn < first.end - 2 ? afterLeadIn : first.start;
  let end = first.end;
  for (const next of clauses.slice(index + 1)) {
    const isEnough =
      end - start > room / 3 && (next.end - start > room || /[.!?。\n]/.test(folded.slice(end, next.start)));
    if (isEnough) break;
    end = next.end;
  }
  const shortened = shorten(text.slice(start, end).replace(/\s+/g, ' '), room);
  return shortened.replace(/^[a-z](?![A-Z])/, (letter) => letter.toUpperCase());
}

const naturalBreak = new RegExp(` ${anyOf(words('titleBreaks'))} `, 'g');

function shorten(title: string, room: number): string {
  if (title.length <= room) return title;
  const natural = [...title.slice(0, room + 10).matchAll(naturalBreak)].findLast(
    ({ index }) => index > room / 2 && index <= room,
  );
  if (natural) return title.slice(0, natural.index).replace(/,$/, '');
  const cut = title.slice(0, room).replace(/(?<=.{20}) \S*$/, '');
  return `${[...cut]
    .slice(0, room - 1)
    .join('')
    .replace(/[\ud800-\udbff]$/, '')}…`;
}
