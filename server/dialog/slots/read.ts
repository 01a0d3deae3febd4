import { blank, type Span, slice } from '../../language/match.ts';
import { findPeriod } from '../../language/periods.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { abridge } from './abridge.ts';
import { choose } from './choice.ts';
import { type Form, holds, type Message, parseMessage, references } from './message.ts';
import { answerNumber, readNumber } from './number.ts';
import { answerPerson, readPerson } from './person.ts';
import { finderOf } from './phrases.ts';
import type { Reading, ReadingContext } from './reading.ts';
import { quote } from './text/quote.ts';
import { answerText, readText } from './text/read.ts';
import { wholeMessage } from './text/whole.ts';
import { answerTicket, isAside, readTicket } from './ticket.ts';

export type { Form };

/** What a message says about each slot of a form. A slot that it says nothing about is left out. */
export function readSlots(form: Form, whole: string, context: ReadingContext): Record<string, Reading> {
  const { text, restore } = abridge(whole);
  const message = parseMessage(form, text);
  // A key or a level inside text that is only passed on, such as a comment, is no instruction.
  const quoted = form.slots.flatMap(({ vocabulary }): Span[] =>
    vocabulary?.take === 'quote' ? [quote(vocabulary, message) ?? []].flat() : [],
  );
  const request = quoted.length > 0 ? parseMessage(form, blank(text, quoted)) : message;

  const namesItsTicket = (span: Span) => message.keys.some((key) => holds(span, key) && !isAside(message, key));

  const readings: Record<string, Reading> = {};
  for (const slot of form.slots) {
    const isOnlyKey = slot.type === 'ticket' && references(request).length === 0 && quoted.some(namesItsTicket);
    // A hidden slot takes no instruction. It notices something, wherever that is said.
    const readsAll = slot.type === 'text' || slot.hidden || isOnlyKey;
    const reading = restore(slot, read(form, slot, readsAll ? message : request, context));
    if (reading) readings[slot.name] = reading;
  }
  return readings;
}

/** The answer to a question about one slot, which needs no cue: a bare number is a ticket, a bare name a person. */
export function readAnswer(form: Form, slot: Slot, whole: string, context: ReadingContext): Reading | undefined {
  const { text, restore } = abridge(whole);
  return restore(slot, answer(form, slot, parseMessage(form, text), context));
}

function answer(form: Form, slot: Slot, message: Message, context: ReadingContext): Reading | undefined {
  switch (slot.type) {
    case 'ticket':
      return answerTicket(message);
    case 'number':
      return answerNumber(form, slot, message);
    case 'person':
      return answerPerson(form, slot, message);
    case 'text':
      return answerText(slot, message);
    case 'enum':
    case 'boolean':
      return readChoice(slot, message);
    default:
      return read(form, slot, message, context);
  }
}

function read(form: Form, slot: Slot, message: Message, context: ReadingContext): Reading | undefined {
  switch (slot.type) {
    case 'ticket':
      return readTicket(message);
    case 'period':
      return readPeriod(slot, message, context);
    case 'enum':
    case 'boolean':
      return inferChoice(form, slot, message);
    case 'number':
      return readNumber(form, slot, message);
    case 'person':
      return readPerson(form, slot, message);
    case 'text':
      return readText(form, slot, message, context);
    case 'file':
      return undefined;
  }
}

function readPeriod(
  { vocabulary }: Slot,
  { text, folded, keys }: Message,
  context: ReadingContext,
): Reading | undefined {
  // IT-2026 is no year, though a bare 2026 may be.
  const marked = keys.filter((key) => /\D/.test(slice(folded, key)));
  const period = findPeriod(blank(text, [...marked, ...finderOf(vocabulary?.ignore)(folded)]), context);
  return period && { kind: 'value', value: period.value, stated: true, confidence: 0.95 };
}

function readChoice({ type, vocabulary }: Slot, message: Message): Reading | undefined {
  const choice = vocabulary && choose(vocabulary, message);
  return choice && { kind: 'value', ...choice, value: type === 'boolean' ? choice.value === 'true' : choice.value };
}

/** A vocabulary with `otherwise` always infers a value, but only from a message that does more than ask for the skill. */
function inferChoice(form: Form, slot: Slot, message: Message): Reading | undefined {
  const reading = readChoice(slot, message);
  const otherwise = slot.vocabulary?.otherwise;
  if (otherwise === undefined || (reading?.kind === 'value' && reading.stated)) return reading;

  const description = form.slots.find(({ vocabulary }) => vocabulary?.take === 'message')?.vocabulary;
  if (!wholeMessage(description ?? { asking: form.requestWords }, message)) return undefined;
  return reading ?? { kind: 'value', value: otherwise, stated: false, confidence: 0.3 };
}
