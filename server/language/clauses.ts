import { grammar as en } from './en/grammar.ts';
import { buildPhrasebook, findPhrases } from './phrasebook.ts';
import { findTicketKeys } from './ticket-keys.ts';
import { isPunctuation, type Token, tokenize } from './tokens.ts';
import { grammar as zh } from './zh/grammar.ts';

/** Whether a word is meant. In "if it works, close it", "it works" is `imagined` and "close it" is `dependent`. */
export type Mood = 'plain' | 'negated' | 'imagined' | 'dependent' | 'quoted';

export interface Word extends Token {
  mood: Mood;
  /** Counts the message's clauses from 0. */
  clause: number;
  /** The list of the grammar that holds this word, such as `negation`. */
  cue?: string;
}

const cues = buildPhrasebook([...Object.entries(en), ...Object.entries(zh)], 'text');

/** The words of a message, each with its clause and its mood. */
export function readWords(text: string): Word[] {
  const words = tokenize(text, findTicketKeys(text)).map((token): Word => ({ ...token, mood: 'plain', clause: 0 }));
  for (const { from, to, names } of findPhrases(cues, words)) {
    for (const word of words.slice(from, to)) word.cue = names[0];
  }

  let mood: Mood = 'plain';
  let clause = 0;
  let clauseHasContent = false;
  let inQuotes = false;
  for (const word of words) {
    if (isLink(word) && clauseHasContent) clause++;
    if (word.text === '"') inQuotes = !inQuotes;
    mood = moodAt(word, mood);
    word.mood = inQuotes ? 'quoted' : mood;
    word.clause = clause;
    if (isPunctuation(word) && clauseHasContent) clause++;
    clauseHasContent = !isLink(word) && !isPunctuation(word);
  }
  return words;
}

/** A word that starts a clause. */
export const isLink = ({ cue }: Word) => cue === 'conjunction' || cue === 'contrast' || cue === 'addition';

function moodAt(word: Word, before: Mood): Mood {
  if (isPunctuation(word)) return before === 'imagined' && word.text === ',' ? 'dependent' : 'plain';
  if (word.cue === 'contrast') return 'plain';
  if (word.cue === 'condition') return 'imagined';
  if ((word.cue === 'negation' || word.cue === 'prohibition') && before !== 'imagined') return 'negated';
  if (word.cue === 'quotation' && before === 'plain') return 'quoted';
  return before;
}

/** A word that may not be meant as it stands. */
export const isHedged = ({ mood, cue }: Word) => mood !== 'plain' || cue === 'irony' || cue === 'curiosity';
