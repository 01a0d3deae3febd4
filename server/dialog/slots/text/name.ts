import { detectLanguage } from '../../../language/detect.ts';
import { type Span, slice, spansOf } from '../../../language/match.ts';
import { likeness, likenessToPerson, nameFrom, nameUntil } from '../../../language/names.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions, isRuledOut } from '../mentions.ts';
import { type Message, references, touching } from '../message.ts';
import { finderOf, positionsAfter, positionsBefore } from '../phrases.ts';

export interface Name extends Span {
  value: string;
  stated: boolean;
}

/** Which way of finding a name wins over which. */
const ranks = { acronym: 0.5, hint: 1, afterCue: 2, beforeCue: 2.25, withKind: 3, known: 4, qualified: 6, cued: 1.5 };

/** Capitals inside a word, or a capital inside a Chinese sentence, mark a product: SPSS, DocuSign, 装Xmind. */
const product = /(?<![\w-])(?:[A-Z][a-z]{0,20}[A-Z]\w{1,20}|(?<=\p{Script=Han})[A-Z]\w{2,20})(?![\w-])/gu;

/** A share on a file server: \\files\finance. */
const path = /\\\\[\w.$-]{1,60}(?:\\[\w$-]{1,60}){1,8}/g;

/** The thing that a message names: one that the vocabulary knows, in its spelling, or any that its cues lead to. */
export function findName(vocabulary: Vocabulary, message: Message): Name | undefined {
  const { text, folded } = message;
  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const [after, before] = [find(vocabulary.after), find(vocabulary.before)];
  const isBarrier = touching([...references(message), ...after, ...before, ...find(vocabulary.ignore)], folded.length);
  const [starts, ends] = [positionsAfter(after, folded), positionsBefore(before, folded)];
  const cued = ({ start, end }: Span) => (starts.has(start) || ends.has(end) ? ranks.cued : 0);

  const mentions = findMentions(vocabulary, folded);
  const language = (mentions.length > 0 && detectLanguage(text)) || 'en';
  const candidates = mentions
    .filter((mention) => !isRuledOut(folded, mention))
    .map(({ start, end, value, strength }) => ({
      name: { start, end, value: vocabulary.values?.[value]?.label[language] ?? value, stated: strength === 'words' },
      rank: (strength === 'words' ? ranks.known : ranks.hint) + cued({ start, end }),
    }));
  const add = (span: Span | undefined, rank: number, stated = true) => {
    const isName = span && /\D./.test(slice(folded, span)) && likenessToPerson(message, span) < likeness.sure;
    if (isName) candidates.push({ name: { ...span, value: slice(text, span), stated }, rank });
  };

  const isKnown = touching(
    mentions.filter(({ strength }) => strength === 'words'),
    folded.length,
  );
  for (const kind of find(vocabulary.kinds)) {
    const start = nameUntil(message, kind.start, isBarrier)?.start;
    // "The finance shared drive" says more than "shared drive", but "the Jira system" no more than "Jira".
    if (start === undefined || isKnown({ start, end: start + 1 })) continue;
    const span = { start, end: kind.end };
    add(span, isKnown(span) ? ranks.qualified : ranks.withKind + cued(span));
  }

  for (const span of spansOf(path, text)) add(span, ranks.qualified);

  const isMentioned = touching(mentions, folded.length);
  const unknown = (span: Span | undefined) => (span && !isMentioned(span) ? productIn(text, span) : undefined);
  for (const cue of after) add(unknown(nameFrom(message, cue.end, isBarrier)), ranks.afterCue);
  for (const cue of before) add(unknown(nameUntil(message, cue.start, isBarrier)), ranks.beforeCue);
  for (const span of spansOf(product, text)) if (!isBarrier(span)) add(unknown(span), ranks.acronym, false);

  return candidates.sort((a, b) => b.rank - a.rank || a.name.start - b.name.start || b.name.end - a.name.end)[0]?.name;
}

/** Chinese words around a product's name, as in 一套SPSS做, are no part of it. */
function productIn(text: string, span: Span): Span {
  const said = slice(text, span);
  const [inner] = /\p{Script=Han}/u.test(said) ? spansOf(product, said) : [];
  return inner ? { start: span.start + inner.start, end: span.start + inner.end } : span;
}
