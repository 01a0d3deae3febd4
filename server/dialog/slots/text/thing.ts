import { anyOf, finder, slice } from '../../../language/match.ts';
import { nameUntil } from '../../../language/names.ts';
import { numberSource } from '../../../language/numbers.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { choose } from '../choice.ts';
import { findMentions } from '../mentions.ts';
import { type Form, type Message, skip, touching } from '../message.ts';
import { finderOf } from '../phrases.ts';
import { capitalised, title } from './title.ts';

const findCounting = finder(words('counters', 'nameVerbs'));
const count = new RegExp(`(?:${numberSource} (?!${anyOf(words('sizes'))})(?:x )?)?`, 'y');
const model = /(?: ?(?!I\b)[A-Z\d][\w-]{0,15}(?![\w\p{Script=Han}-])){0,3}/uy;

/** What the form's first choice names, with the words that describe it: "wireless keyboard", "iPad Air 11". */
export function thing(form: Form, vocabulary: Vocabulary, message: Message): string | undefined {
  const { text, folded } = message;
  const choices = form.slots.find(({ type }) => type === 'enum')?.vocabulary;
  const chosen = choices && choose(choices, message)?.value;
  const mentions = choices ? findMentions(choices, folded).filter(({ value }) => value === chosen) : [];
  if (mentions.length === 0) return title(form, vocabulary, message);

  const asking = [...finderOf(vocabulary.asking)(folded), ...findCounting(folded)];
  const isBarrier = touching(asking, folded.length);
  const [fullest] = mentions
    .map(({ start, end }) => ({
      start: skip(count, folded, nameUntil(message, start, isBarrier)?.start ?? start),
      end: skip(model, text, end),
    }))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return fullest && capitalised(slice(text, fullest));
}
