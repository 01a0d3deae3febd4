import { anyOf, containing, either, exactly, following, preceding, type Span, spansOf } from './match.ts';
import { parseOrdinal } from './numbers.ts';
import { group, words } from './words.ts';

/** A way to mean a ticket without its key. With neither `ordinal` nor `description`, it is "that one". */
export interface Pointer extends Span {
  /** From 1; the last is -1. */
  ordinal?: number;
  description?: Span;
}

const nouns = anyOf(words('pointerNouns'));
const ordinal = `(${either(words('ordinals', 'lastOrdinals'))})`;
const ordinalPattern = new RegExp(
  `(?:\\bthe |(?<![a-z] ?))${ordinal}(?: ?${nouns}|[个张条项单](?:工单|单子|单)?|(?<=[a-z])(?= ?(?:$|[,.!?]))|(?<=the \\w+)(?= ${anyOf(words('prepositions'))}))`,
  'g',
);
const nounPattern = new RegExp(`(${nouns})|${anyOf(words('loosePointerNouns'))}`, 'g');
const topic = new RegExp(` ?${anyOf(words('pointerTopics'))} ?((?:[a-z\\d-]{1,30} ?){1,4})`, 'y');
const englishLead = new RegExp(`${anyOf(words('pointerStarts'))} ((?:[a-z\\d'/-]{1,30} ){0,4})$`);
const stopWord = exactly(words('fillers', 'nameStops', 'ordinals'));
const pointerFiller = exactly(
  words('pointerFillers', 'ordinals', 'lastOrdinals').concat('old|new|latest|recent|previous|earlier|own'),
);
const afterStop = preceding(words('nameStops', 'politeness', 'greetings'));
const leadingFillers = new RegExp(`^(?:${either(words('pointerFillers'))}(?![a-z])){0,4}`);
const beforeTail = following([`${group('nameTails')}`]);

/** Finds "it", "that", 它 and the like. */
export const barePointer = containing(words('barePointers'));

/** The places where folded text says "the second", "the printer one", "my ticket" or 打印机那单. */
export function findPointers(folded: string): Pointer[] {
  const ordinals = [...folded.matchAll(ordinalPattern)].map(({ 0: found, 1: word = '', index }) => ({
    start: index,
    end: index + found.length,
    ordinal: parseOrdinal(word) ?? -1,
  }));
  const ordinalEnds = new Set(ordinals.map(({ end }) => end));
  const described = spansOf(nounPattern, folded).flatMap((noun) =>
    ordinalEnds.has(noun.end) || beforeTail(folded, noun.end) ? [] : (pointerAt(folded, noun) ?? []),
  );
  return [...ordinals, ...described].sort((a, b) => a.start - b.start);
}

const isFirmNoun = exactly(words('pointerNouns'));

function pointerAt(folded: string, noun: Span): Pointer | undefined {
  const from = Math.max(0, noun.start - 80);
  const pointer = /\p{Script=Han}/u.test(folded.slice(noun.start - 1, noun.end))
    ? chinesePointer(folded, noun)
    : englishPointer(folded, noun, from);
  return pointer?.description || isFirmNoun.test(folded.slice(noun.start, noun.end)) ? pointer : undefined;
}

function englishPointer(folded: string, noun: Span, from: number): Pointer | undefined {
  // The nearest "the" or "my" starts the phrase, so look at ever longer stretches.
  let lead: RegExpExecArray | null = null;
  let start = noun.start;
  while (!lead && start > from) {
    start = Math.max(from, folded.lastIndexOf(' ', start - 2) + 1);
    lead = englishLead.exec(folded.slice(start, noun.start));
    if (start === 0) break;
  }
  if (!lead) return undefined;
  const between = (lead[1] ?? '').split(' ').filter(Boolean);
  const skipped = between.findIndex((word) => !pointerFiller.test(word));
  const describing = skipped < 0 ? [] : between.slice(skipped);
  if (describing.some((word) => stopWord.test(word))) return undefined;
  if (describing.length > 0) {
    const end = noun.start - 1;
    return { start, end: noun.end, description: { start: end - describing.join(' ').length, end } };
  }

  topic.lastIndex = noun.end;
  const [found = '', about = ''] = topic.exec(folded) ?? [];
  const topicWords = about.trim().split(' ');
  const stop = topicWords.findIndex((word) => stopWord.test(word));
  const { length } = topicWords.slice(0, stop < 0 ? undefined : stop).join(' ');
  if (length === 0) return { start, end: noun.end };
  const at = noun.end + found.length - about.length;
  return { start, end: at + length, description: { start: at, end: at + length } };
}

function chinesePointer(folded: string, noun: Span): Pointer {
  let start = noun.start;
  while (noun.start - start < 14 && /[\p{L}\d]/u.test(folded.charAt(start - 1)) && !afterStop(folded, start)) start--;
  const skipped = leadingFillers.exec(folded.slice(start, noun.start))?.[0].length ?? 0;
  const description = { start: start + skipped, end: noun.start };
  const isKey = /^(?:it)?\d+号?$/.test(folded.slice(description.start, description.end));
  return description.end - description.start < 2 || isKey
    ? { start, end: noun.end }
    : { start, end: noun.end, description };
}
