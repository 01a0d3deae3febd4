import { blank, finder, type Span } from '../../../language/match.ts';
import { findPeriod } from '../../../language/periods.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions } from '../mentions.ts';
import { type Form, type Message, saysSomething, slice, substance, trim } from '../message.ts';
import { finderOf } from '../phrases.ts';
import type { ReadingContext } from '../reading.ts';

const findStops = finder(words('nameStops', 'prepositions', 'pointerFillers'));

/**
 * What to search for: words in quotes, or next to a cue such as "about". Any other word is left alone, because a
 * search for a word that was only part of the asking finds nothing.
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
  const filters = form.slots.flatMap(({ type, vocabulary }): Span[] => {
    if (type === 'period') return [findPeriod(text, context) ?? []].flat();
    return type === 'enum' && vocabulary ? findMentions(vocabulary, folded) : [];
  });
  const topics = findMentions(vocabulary, folded).filter(
    (topic) => !filters.some((filter) => filter.start <= topic.start && topic.end <= filter.end),
  );
  const asking = [...after, ...before, ...filters, ...message.requests, ...message.keys, ...find(vocabulary.ignore)];
  const stops = findStops(folded).filter(
    ({ start, end }) => !/[a-z]/.test(folded.slice(start, end)) || end - start > 0,
  );
  const subject = blank(substance(folded, asking), stops);

  for (const cue of after) {
    const [found, lead = ''] =
      /^( {0,8})[\p{L}\d][\p{L}\d.+-]{0,30}(?: [\p{L}\d][\p{L}\d.+-]{0,30}){0,3}/u.exec(
        subject.slice(cue.end, cue.end + 120),
      ) ?? [];
    const skipped = folded.slice(cue.end, cue.end + lead.length);
    if (found && saysSomething(found) && /^(?: (?:the|an?|my|our))? ?$/.test(skipped)) {
      return slice(text, trim(folded, { start: cue.end, end: cue.end + found.replace(/\.$/, '').length })).replace(
        /^(?:the|an?|my|our) /i,
        '',
      );
    }
  }
  const [topic] = topics;
  if (topic) return slice(text, topic);
  for (const cue of before) {
    const from = Math.max(0, cue.start - 40);
    const found = /[\p{L}\d]{2,20} ?$/u.exec(subject.slice(from, cue.start));
    if (found) return text.slice(from + found.index, cue.start).trim();
  }
  return undefined;
}
