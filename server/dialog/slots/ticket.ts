import { preceding, type Span } from '../../language/match.ts';
import { barePointer, type Pointer } from '../../language/pointers.ts';
import { words } from '../../language/words.ts';
import { isRejected } from './mentions.ts';
import { core, type Message, saysSomething, slice, substance } from './message.ts';
import type { Reading } from './reading.ts';

const afterAside = preceding(words('asides'));
const afterDenial = preceding(words('firmDenials').concat('not|instead of|rather than'));

/** The ticket that a message is about: by its key if it has one, else by a pointer. */
export function readTicket(message: Message): Reading | undefined {
  const { folded } = message;
  const wanted = <Found extends Span>(found: Found[]) => found.filter(({ start }) => !afterDenial(folded, start));
  const keys = wanted(message.keys);
  const main = keys.filter((key) => !afterAside(folded, key.start) && !isRejected(folded, key));
  const values = [...new Set((main.length > 0 ? main : keys).map(({ key }) => key))];
  if (values.length > 1) return { kind: 'several', values };
  if (values[0]) return { kind: 'value', value: values[0], stated: true, confidence: 1 };

  const pointers = wanted(message.pointers);
  const pointer = pointers.find(({ ordinal, description }) => ordinal ?? description) ?? pointers[0];
  if (pointer) return pointerReading(message, pointer);
  return barePointer.test(folded) ? { kind: 'pointer' } : undefined;
}

function pointerReading({ text }: Message, { ordinal, description }: Pointer): Reading {
  if (ordinal !== undefined) return { kind: 'pointer', ordinal };
  return description ? { kind: 'pointer', words: slice(text, description) } : { kind: 'pointer' };
}

/** In answer to "which ticket?", any number is a key, and a few words describe it. */
export function answerTicket(message: Message): Reading | undefined {
  const { text, folded, clauses } = message;
  const reading = readTicket(message);
  if (reading && (reading.kind !== 'pointer' || reading.ordinal || reading.words)) return reading;

  const last = clauses.at(-1);
  if (!last) return undefined;
  const answer = core(folded, last);
  const digits = /^#?(\d{1,9})号?$/.exec(slice(folded, answer))?.[1];
  // No key has one digit, so that is a place in the list that was offered.
  if (digits?.length === 1) return { kind: 'pointer', ordinal: Number(digits) || undefined };
  if (digits) return { kind: 'value', value: `IT-${Number(digits)}`, stated: true, confidence: 1 };

  const subject = slice(substance(folded, []), answer);
  const isDescription =
    clauses.length === 1 && saysSomething(subject) && /^(?:the |my )?\S{2,12}(?: \S+)?$/.test(slice(folded, answer));
  return isDescription && !reading
    ? { kind: 'pointer', words: slice(text, answer).replace(/^(?:the|my) /i, '') }
    : reading;
}
