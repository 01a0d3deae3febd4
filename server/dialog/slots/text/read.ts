import { containing, type Span } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Slot } from '../../../registry/slot-schema.ts';
import { core, type Form, type Message, slice, trim } from '../message.ts';
import type { Reading, ReadingContext } from '../reading.ts';
import { keywords } from './keywords.ts';
import { findName } from './name.ts';
import { quote } from './quote.ts';
import { reason, withoutLeadIn } from './reason.ts';
import { title, wholeMessage } from './whole.ts';

const givesReason = containing(words('because'));

const reading = (value: string | undefined, stated: boolean): Reading | undefined =>
  value?.trim() ? { kind: 'value', value: value.trim(), stated, confidence: stated ? 0.9 : 0.7 } : undefined;

/** The part of a message that a text slot's vocabulary says to take. It is `stated` only when a cue announces it. */
export function readText(
  form: Form,
  { vocabulary }: Slot,
  message: Message,
  context: ReadingContext,
): Reading | undefined {
  const cut = (span: Span | undefined) => span && slice(message.text, span);
  switch (vocabulary?.take) {
    case 'message':
      return reading(cut(wholeMessage(vocabulary, message)), false);
    case 'title':
      return reading(title(form, vocabulary, message), false);
    case 'quote':
      return reading(cut(quote(vocabulary, message)), true);
    case 'reason':
      return reading(reason(form, vocabulary, message), givesReason.test(message.folded));
    case 'keywords':
      return reading(keywords(form, vocabulary, message, context), true);
    case 'name': {
      const name = findName(vocabulary, message);
      return reading(name?.value, name?.stated ?? false);
    }
    case undefined:
      return undefined;
  }
}

/** An answer is taken whole, less its lead-in. */
export function answerText({ vocabulary }: Slot, message: Message): Reading | undefined {
  const { text, folded } = message;
  const all = trim(folded, { start: 0, end: text.length });
  if (!/[\p{L}\d]/u.test(text)) return undefined;
  switch (vocabulary?.take) {
    case 'name': {
      const name = findName(vocabulary, message);
      const answer = slice(text, core(folded, all)).replace(/^(?:the|my|our) |[.!。]$/gi, '');
      // A known name gets its proper spelling, unless the answer is a longer name that only contains it.
      const covers =
        name && (name.value !== slice(text, name) || answer.length > 40 || name.end - name.start >= answer.length);
      return reading(covers ? name.value : answer, true);
    }
    case 'message':
      return reading(slice(text, wholeMessage(vocabulary, message) ?? all), true);
    case 'quote':
      return reading(
        slice(text, all)
          .replace(/^(?:(?:just )?say(?: that)?:? |就说[:：]?)/i, '')
          .replace(/^["“「]([^"”」]+)["”」]$/, '$1'),
        true,
      );
    default:
      return reading(slice(text, trim(folded, { start: withoutLeadIn(message, all.start), end: all.end })), true);
  }
}
