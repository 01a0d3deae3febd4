import { anyOf, blank, finder, slice } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions } from '../mentions.ts';
import { type Form, type Message, saysSomething, skip, substance, touching } from '../message.ts';
import { finderOf } from '../phrases.ts';
import type { ReadingContext } from '../reading.ts';
import { otherValues } from './other-values.ts';

const findStops = finder(words('nameStops', 'prepositions'));
const article = new RegExp(` ?(?:${anyOf(words('determiners'))} )?`, 'y');
const word = '[\\p{L}\\d](?:[\\p{L}\\d+-]|\\.(?=\\w)){0,30}';
const fewWords = new RegExp(`(?:${word}(?: ${word}){0,3})?`, 'uy');

/**
 * What to search for: words in quotes, words next to a cue such as "about", or a known topic. Any other word is left
 * alone, because a search for a word that was only part of the asking finds nothing.
 */
export function keywords(
  form: Form,
  vocabulary: Vocabulary,
  message: Message,
  context: ReadingContext,
): string | undefined {
  const { text, folded } = message;
  const quoted = /"([^"\n]{1,80})"/.exec(folded);
  if (quoted) return text.slice(quoted.index + 1, quoted.index + quoted[0].length - 1);

  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const [after, before] = [find(vocabulary.after), find(vocabulary.before)];
  const filters = otherValues(form, message, context);
  const asking = [...after, ...before, ...filters, ...message.requests, ...message.keys, ...find(vocabulary.ignore)];
  const subject = blank(substance(folded, asking), findStops(folded));

  for (const cue of after) {
    const start = skip(article, folded, cue.end);
    const found = { start, end: skip(fewWords, subject, start) };
    // One character after a product's name is the start of another word.
    if (saysSomething(slice(subject, found))) return slice(text, found).replace(/(?<=[a-z])\p{Script=Han}$/iu, '');
  }

  const isFilter = touching(filters, folded.length);
  const topic = findMentions(vocabulary, folded).find((mention) => !isFilter(mention));
  if (topic) return slice(text, topic);

  for (const cue of before) {
    const from = Math.max(0, cue.start - 40);
    const found = /[\p{L}\d]{2,20} ?$/u.exec(subject.slice(from, cue.start));
    if (found) return text.slice(from + found.index, cue.start);
  }
  return undefined;
}
