import { toDirectSpeech } from '../../../language/direct-speech.ts';
import { anyOf, containing, type Span, slice } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Slot } from '../../../registry/slot-schema.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { core, type Form, type Message, skip, trim } from '../message.ts';
import type { Reading, ReadingContext } from '../reading.ts';
import { keywords } from './keywords.ts';
import { findName } from './name.ts';
import { quote } from './quote.ts';
import { afterLeadIn, reason } from './reason.ts';
import { thing } from './thing.ts';
import { title } from './title.ts';
import { wholeMessage } from './whole.ts';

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
    case 'thing':
      return reading(thing(form, vocabulary, message), false);
    case 'quote': {
      const span = quote(vocabulary, message);
      const isReported = span && vocabulary.addressed && !/["':]\s*$/.test(message.folded.slice(0, span.start));
      return reading(isReported ? toDirectSpeech(slice(message.text, span)) : cut(span), true);
    }
    case 'reason':
      return reading(reason(form, vocabulary, message, context), givesReason.test(message.folded));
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
  if (!/[\p{L}\d]/u.test(text)) return undefined;
  const all = trim(folded, { start: 0, end: text.length });
  switch (vocabulary?.take) {
    case 'name':
      return reading(nameAnswer(vocabulary, message, all), true);
    case 'message':
      return reading(slice(text, wholeMessage(vocabulary, message) ?? all), true);
    case 'quote':
      return reading(
        text
          .slice(skip(dictation, folded, 0))
          .trim()
          .replace(enclosingQuotes, '$1'),
        true,
      );
    default:
      return reading(slice(text, trim(folded, { start: afterLeadIn(folded, all.start), end: all.end })), true);
  }
}

const dictation = new RegExp(`(?:${anyOf(words('dictations'))}:?)?`, 'y');
const enclosingQuotes = /^["“「]([^"”」]+)["”」]$/;
const article = new RegExp(`(?:${anyOf(words('pointerStarts'))} )?`, 'y');
const longestName = 40;

/** A known name gets its proper spelling, unless the answer is a longer name, or two, that only contains it. */
function nameAnswer(vocabulary: Vocabulary, message: Message, all: Span): string {
  const { text, folded } = message;
  const { start, end } = core(folded, all);
  const answer = text.slice(skip(article, folded, start), end).replace(/[.!。]$/, '');
  const name = findName(vocabulary, message);
  const isAll = name && (name.end - name.start >= answer.length - 1 || answer.length > longestName);
  return isAll || (name && message.clauses.length > 1) ? name.value : answer;
}
