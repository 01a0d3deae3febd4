import { detectLanguage } from '../../../language/detect.ts';
import type { Span } from '../../../language/match.ts';
import { likenessToPerson, nameFrom, nameUntil } from '../../../language/names.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions, isRuledOut } from '../mentions.ts';
import { type Message, references, slice, touching } from '../message.ts';
import { finderOf, positionsAfter, positionsBefore } from '../phrases.ts';

export interface Name extends Span {
  value: string;
  stated: boolean;
}

/** The thing that a message names: one that the vocabulary knows, in its spelling, or any that its cues lead to. */
export function findName(vocabulary: Vocabulary, message: Message): Name | undefined {
  const { text, folded } = message;
  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const [after, before, kinds] = [find(vocabulary.after), find(vocabulary.before), find(vocabulary.kinds)];
  const isBarrier = touching([...references(message), ...after, ...before, ...find(vocabulary.ignore)], folded.length);
  const [starts, ends] = [positionsAfter(vocabulary.after, folded), positionsBefore(vocabulary.before, folded)];
  const cued = ({ start, end }: Span) => (starts.has(start) || ends.has(end) ? 1 : 0);
  const candidates: (Name & { score: number })[] = [];
  const add = (span: Span | undefined, score: number) => {
    const isName =
      span && span.end - span.start > 1 && /\D/.test(slice(folded, span)) && likenessToPerson(message, span) < 2;
    if (isName) candidates.push({ ...span, value: slice(text, span), stated: true, score });
  };

  const mentions = findMentions(vocabulary, folded).filter((mention) => !isRuledOut(folded, mention));
  const language = mentions.length > 0 ? (detectLanguage(text) ?? 'en') : 'en';
  for (const mention of mentions) {
    const value = vocabulary.values?.[mention.value]?.label[language] ?? mention.value;
    const stated = mention.strength === 'words';
    candidates.push({
      start: mention.start,
      end: mention.end,
      value,
      stated,
      score: (stated ? 4 : 1) + cued(mention) * 1.5,
    });
  }

  const known = touching(
    mentions.filter(({ strength }) => strength === 'words'),
    folded.length,
  );
  for (const kind of kinds) {
    const start = nameUntil(message, kind.start, isBarrier)?.start;
    if (start === undefined) continue;
    const span = { start, end: kind.end };
    // "The finance shared drive" says more than "shared drive", but "the Jira system" no more than "Jira".
    add(span, known({ start, end: start + 1 }) ? 0 : known(span) ? 6 : 3 + cued(span) * 1.5);
  }
  const anyKnown = touching(mentions, folded.length);
  const unknown = (span: Span | undefined) => (span && !anyKnown(span) ? span : undefined);
  for (const cue of after) add(unknown(nameFrom(message, cue.end, isBarrier)), 2);
  for (const cue of before) add(unknown(nameUntil(message, cue.start, isBarrier)), 2.25);

  const [best] = candidates.sort((a, b) => b.score - a.score || a.start - b.start);
  return best && { start: best.start, end: best.end, value: best.value, stated: best.stated };
}
