// What the classifier sees of a message.
import type { Word } from '../language/clauses.ts';
import { buildPhrasebook, findPhrases, type Phrasebook } from '../language/phrasebook.ts';
import { isPunctuation, keyToken } from '../language/tokens.ts';

/** The kinds of term: the mark that keeps each apart from the others, counted from 1, and how much it counts. */
const kinds = {
  word: { mark: 1, strength: 1 },
  wordInMood: { mark: 2, strength: 0.8 },
  pair: { mark: 3, strength: 0.7 },
  gappedPair: { mark: 4, strength: 0.35 },
  letters: { mark: 5, strength: 0.55 },
  opening: { mark: 6, strength: 0.55 },
  closing: { mark: 7, strength: 0.55 },
  shape: { mark: 8, strength: 0.8 },
  group: { mark: 9, strength: 1 },
  besideGroup: { mark: 10, strength: 0.5 },
  groupPair: { mark: 11, strength: 0.45 },
};

type Add = (kind: { mark: number; strength: number }, first: string, second?: string, third?: string) => void;

const strengths = Float32Array.of(0, ...Object.values(kinds).map(({ strength }) => strength));

/** A term is a hash, with its kind's mark in the last four bits. Numbers are several times quicker than strings. */
export const strengthOf = (term: number) => strengths[term & 15] ?? 0;

export interface WordGroups {
  phrasebook: Phrasebook;
  families: string[];
}

export function indexWordGroups(groups: Record<string, string[]> = {}): WordGroups {
  const own = Object.entries(groups).map(([name, lines]): [string, string[]] => [
    name,
    lines.flatMap((line) => line.split(/[,，]/)),
  ]);
  const inherited = own
    .filter(([name]) => name.includes('.'))
    .map(([name, phrases]): [string, string[]] => [name.slice(0, name.indexOf('.')), phrases]);
  const families = [...new Set(inherited.map(([family]) => family))];
  return { phrasebook: buildPhrasebook([...own, ...inherited], 'stem'), families };
}

export function termsOf(words: Word[], groups: WordGroups): Int32Array {
  const terms: number[] = [];
  const add: Add = ({ mark }, first, second = '', third = '') => {
    terms.push((mix(mix(mix(mark, first), second), third) << 4) | mark);
  };
  addWords(words, add);
  addShape(words, add);
  addGroups(words, groups, add);
  return new Int32Array([...new Set(terms)]);
}

/** Stirs a text into a hash, in the manner of FNV-1a. */
function mix(seed: number, text: string): number {
  let hash = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

const isHan = (word?: Word): word is Word => word !== undefined && word.text >= '\u4e00';
const finalWord = (words: Word[]) => words.findLast((word) => !isPunctuation(word));

function addWords(words: Word[], add: Add) {
  words.forEach((word, at) => {
    const [last, secondLast, thirdLast] = [words[at - 1], words[at - 2], words[at - 3]];
    add(kinds.word, word.text);
    add(kinds.wordInMood, word.mood, word.stem);
    add(kinds.pair, last?.stem ?? '^', word.stem);
    if (secondLast) add(kinds.gappedPair, secondLast.stem, word.stem);
    if (thirdLast) add(kinds.gappedPair, thirdLast.stem, word.stem);
    if (/^[a-z]/.test(word.text)) addLetters(word.text, add);
    // Most Chinese words are two characters long.
    if (isHan(word) && isHan(last)) add(kinds.wordInMood, word.mood, last.text, word.text);
  });
  add(kinds.pair, words.at(-1)?.stem ?? '^', '$');
}

/** Runs of letters outlive most typos. */
function addLetters(word: string, add: Add) {
  const letters = `<${word.slice(0, 20)}>`;
  for (let start = 0; start + 3 <= letters.length; start++) {
    add(kinds.letters, letters.slice(start, start + 3));
    add(kinds.letters, letters.slice(start, start + 4));
  }
}

/** A request tends to open a clause, or to come last, after the story. */
function addShape(words: Word[], add: Add) {
  const final = finalWord(words);
  words.forEach((word, at) => {
    if (at < 3 || word.clause !== words[at - 1]?.clause) add(kinds.opening, word.stem);
    if (word.clause === final?.clause) add(kinds.closing, word.stem);
    if (word.cue) add(kinds.shape, word.cue);
    add(kinds.shape, word.mood);
  });
  add(kinds.shape, 'opens', words[0]?.mood);
  add(kinds.shape, 'ends', final?.mood);
  add(kinds.shape, `length ${Math.floor(Math.log2(words.length + 1))}`);
}

function addGroups(words: Word[], { phrasebook, families }: WordGroups, add: Add) {
  const finalClause = finalWord(words)?.clause;
  const phrases = findPhrases(phrasebook, words);
  const facts = new Set<string>();
  for (const { from, to, names } of phrases) {
    for (const name of names) {
      const fact = `${words[from]?.mood} ${name}`;
      facts.add(fact);
      add(kinds.group, name);
      if (words[from]?.clause === finalClause) add(kinds.group, 'closing', fact);
      add(kinds.besideGroup, name, 'after', words[from - 1]?.stem);
      add(kinds.besideGroup, name, 'two after', words[from - 2]?.stem);
      add(kinds.besideGroup, name, 'before', words[to]?.stem);
    }
  }
  // That a message names nothing of a whole family is the best sign that it is about something else.
  if (!words.some(({ text }) => text === keyToken)) {
    for (const family of families) if (!phrases.some(({ names }) => names.includes(family))) facts.add(`no ${family}`);
  }
  for (const fact of facts) add(kinds.group, fact);

  for (const { text, cue } of words) {
    if (text === keyToken || text === '?') facts.add(text);
    if (cue === 'irony' || cue === 'curiosity') facts.add(cue);
  }
  addPairs([...facts], add);
}

const mostPairedFacts = 16;

/** A verb means one thing beside a device and another beside a journey, which a linear model sees only in pairs. */
function addPairs(facts: string[], add: Add) {
  const sorted = facts.slice(-mostPairedFacts).sort();
  sorted.forEach((fact, at) => {
    for (const other of sorted.slice(0, at)) add(kinds.groupPair, other, fact);
  });
}
