import { anyOf, containing, either, exactly, preceding, type Span, spansOf } from './match.ts';
import { parseOrdinal } from './numbers.ts';
import { words } from './words.ts';

/** A way to mean a ticket without its key. With neither `ordinal` nor `description`, it is "that one". */
export interface Pointer extends Span {
  /** From 1; the last is -1. */
  ordinal?: number;
  description?: Span;
}

/** Finds "it", "that", 它 and the like. */
export const barePointer = containing(words('barePointers'));

const firmNoun = exactly(words('pointerNouns'));
const anyNoun = new RegExp(anyOf(words('pointerNouns', 'loosePointerNouns')), 'g');

// "The second one", 第二个 or a closing "the second"; but not "a second monitor" or "the second floor".
const counted = ` ?${anyOf(words('pointerNouns', 'ordinalCounters'))}`;
const alone = `(?<=[a-z])(?= ?(?:$|[,.!?]))|(?<=the \\w{3,7})(?= ${anyOf(words('prepositions'))})`;
const ordinal = new RegExp(
  `(?:\\bthe |(?<![a-z] ?))(${either(words('ordinals', 'lastOrdinals'))})(?:${counted}|${alone})`,
  'g',
);

/** The places where folded text says "the second", "the printer one", "my ticket" or 打印机那单. */
export function findPointers(folded: string): Pointer[] {
  const ordinals = [...folded.matchAll(ordinal)].map(({ 0: found, 1: word = '', index }) => ({
    start: index,
    end: index + found.length,
    ordinal: parseOrdinal(word) ?? -1,
  }));
  const ordinalEnds = new Set(ordinals.map(({ end }) => end));
  const described = spansOf(anyNoun, folded).flatMap((noun) => {
    if (ordinalEnds.has(noun.end)) return [];
    const isChinese = /\p{Script=Han}/u.test(folded.slice(Math.max(0, noun.start - 1), noun.end));
    const pointer = isChinese ? chinesePointer(folded, noun) : englishPointer(folded, noun);
    return pointer && (pointer.description || firmNoun.test(folded.slice(noun.start, noun.end))) ? [pointer] : [];
  });
  return [...ordinals, ...described].sort((a, b) => a.start - b.start);
}

const stop = anyOf(words('fillers', 'nameStops'));
const describingWord = `(?!${stop}(?!-))[a-z\\d'/-]{1,30}`;
const vagueWord = anyOf(words('pointerFillers', 'ordinals', 'lastOrdinals'));
const lead = new RegExp(
  `(?<=(${anyOf(words('pointerStarts'))} (?:${vagueWord} ){0,2}((?:${describingWord} ){0,4}?)))`,
  'y',
);
const topic = new RegExp(` ${anyOf(words('pointerTopics'))} ?(${describingWord}(?: ${describingWord}){0,3})`, 'y');

/** "The printer ticket" or "my ticket about the printer". */
function englishPointer(folded: string, noun: Span): Pointer | undefined {
  lead.lastIndex = noun.start;
  const [, opening, describing = ''] = lead.exec(folded) ?? [];
  if (opening === undefined) return undefined;
  const start = noun.start - opening.length;
  if (describing) {
    return { start, end: noun.end, description: { start: noun.start - describing.length, end: noun.start - 1 } };
  }

  topic.lastIndex = noun.end;
  const [found, about = ''] = topic.exec(folded) ?? [];
  if (found === undefined) return { start, end: noun.end };
  const end = noun.end + found.length;
  return { start, end, description: { start: end - about.length, end } };
}

const afterStop = preceding(words('nameStops', 'pointerStops', 'politeness', 'greetings'));
const leadingFillers = new RegExp(`^${anyOf(words('pointerFillers'))}{0,4}`);
const longestDescription = 14;

/** Chinese has no article to start the phrase, so it reaches back to the nearest word that cannot describe. */
function chinesePointer(folded: string, noun: Span): Pointer {
  let start = noun.start;
  const goesOn = () => /[\p{L}\d]/u.test(folded.charAt(start - 1)) && !afterStop(folded, start);
  while (noun.start - start < longestDescription && goesOn()) start--;
  const description = folded.slice(start, noun.start).replace(leadingFillers, '');
  if (description.length < 2) return { start, end: noun.end };
  return { start, end: noun.end, description: { start: noun.start - description.length, end: noun.start } };
}
