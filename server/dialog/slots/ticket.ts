import { containing, exactly, preceding, type Span, slice } from '../../language/match.ts';
import { barePointer, type Pointer } from '../../language/pointers.ts';
import { keyOf } from '../../language/ticket-keys.ts';
import { group, words } from '../../language/words.ts';
import { isRejected } from './mentions.ts';
import { bareReply, type Message, saysSomething, substance } from './message.ts';
import type { Reading } from './reading.ts';

const afterAside = preceding(words('asides'));
const afterPlural = preceding(words('pluralPointers'));
const afterDenial = preceding(words('firmDenials', 'insteadOf'));

/** "A duplicate of IT-977" mentions a ticket without being about it. */
export const isAside = ({ folded }: Message, key: Span) => afterAside(folded, key.start) || isRejected(folded, key);

const keyReading = (value: string): Reading => ({ kind: 'value', value, stated: true, confidence: 1 });

/** The ticket that a message is about: by its key if it has one, else by a pointer. */
export function readTicket(message: Message): Reading | undefined {
  const { folded } = message;
  const isWanted = ({ start }: Span) => !afterDenial(folded, start);
  const keys = message.keys.filter(isWanted);
  const main = keys.filter((key) => !isAside(message, key));
  const values = [...new Set((main.length > 0 ? main : keys).map(({ key }) => key))];
  if (values.length > 1) return { kind: 'several', values };
  if (values[0]) return keyReading(values[0]);

  const digits = bareDigits(message);
  if (digits && digits.length >= 3) return keyReading(keyOf(digits));

  const pointers = message.pointers.filter(isWanted);
  if (namesTwoPlaces(folded, pointers)) return { kind: 'several', values: [] };
  const pointer = pointers.find(({ ordinal, description }) => ordinal ?? description) ?? pointers[0];
  if (pointer) return pointerReading(message, pointer);
  if (message.clauses.some(({ end }) => afterPlural(folded, end))) return { kind: 'several', values: [] };
  return barePointer.test(folded) ? { kind: 'pointer' } : undefined;
}

const afterOrdinalAnd = preceding([
  `${group('ordinals')} [${group('ordinalCounters')}|${group('pointerNouns')}] ${group('listJoiners')}`,
]);

/** "The first and the second": acting on one of them alone would drop the other without a word. */
const namesTwoPlaces = (folded: string, pointers: Pointer[]) =>
  pointers.some(({ ordinal, start }) => ordinal !== undefined && afterOrdinalAnd(folded, start));

function bareDigits(message: Message): string | undefined {
  const reply = bareReply(message);
  return reply && /^#?(\d{1,9})号?$/.exec(slice(message.folded, reply))?.[1];
}

function pointerReading({ text }: Message, { ordinal, description }: Pointer): Reading {
  if (ordinal !== undefined) return { kind: 'pointer', ordinal };
  return description ? { kind: 'pointer', words: slice(text, description) } : { kind: 'pointer' };
}

const notADescription = containing(words('denials', 'unsure'));
const vague = exactly([`[${group('pointerStarts')}] ${group('pointerFillers')}`]);

/** In answer to "which ticket?", any number is a key, and a word or two describe it. */
export function answerTicket(message: Message): Reading | undefined {
  const { text, folded } = message;
  const digits = bareDigits(message);
  // A single digit is a place in the list that was offered.
  if (digits) return /^[1-9]$/.test(digits) ? { kind: 'pointer', ordinal: Number(digits) } : keyReading(keyOf(digits));

  const reading = readTicket(message);
  const reply = bareReply(message);
  if (reading || !reply || notADescription.test(folded)) return reading;
  if (vague.test(slice(folded, reply))) return { kind: 'pointer' };
  const description = slice(text, reply).replace(/^(?:the|my) /i, '');
  const describes = /^\S{2,12}(?: \S+)?$/.test(description) && saysSomething(slice(substance(folded, []), reply));
  return describes ? { kind: 'pointer', words: description } : undefined;
}
