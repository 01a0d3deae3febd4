import { anyOf, type Span, slice } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { type Message, saysSomething, skip, substance, trim } from '../message.ts';
import { finderOf } from '../phrases.ts';

const signOff = anyOf(words('signOffs'));
const signature = "[,.!\\s]{1,4}[a-z.'-]{1,20}(?: [a-z'-]{1,20})?";
/** A closing "thanks", which may have a name after it when it starts a clause. */
const closing = new RegExp(`${signOff}[.!。]{0,3}\\s{0,9}$|(?<=[,.!?。\\n] ?)${signOff}${signature}\\s{0,9}$`, 'g');
const longestClosing = 100;

/** Where the message ends, less its "Thanks, Sam". */
export function bodyEnd({ folded }: Message): number {
  closing.lastIndex = Math.max(0, folded.length - longestClosing);
  return closing.exec(folded)?.index ?? folded.length;
}

const opening = new RegExp(`(?:${anyOf(words('greetings', 'politeness'))}[ ,]{0,2}){0,3}`, 'y');
const afterRequest = new RegExp(`[ ,:]{0,2}(?:${anyOf(words('openers', 'because', 'topicMarks'))} ?)?`, 'y');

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
  // What follows is kept, even "it is broken", unless it only asks again.
  const asksAgain = asking.some((span) => span.start >= last.end);
  return trim(folded, { start, end: asksAgain ? Math.min(last.end, end) : end });
}
