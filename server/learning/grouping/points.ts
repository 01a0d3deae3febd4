// Texts as points that can be compared: by meaning, and by the words that they have in common.
import { questionTerms } from '../../desk/search/terms.ts';
import { readWords } from '../../language/clauses.ts';
import type { Language } from '../../protocol/basics.ts';
import { indexWordGroups, termsOf } from '../../router/terms.ts';
import type { Candidate } from '../../router/types.ts';
import { withoutPlaceholders } from '../archive/mask.ts';
import { tally } from '../lists.ts';
import { learnMeanings } from './meanings.ts';

export interface Text {
  text: string;
  language: Language;
  candidates?: Candidate[];
  /** The encoder's. Either every text has one, or none has. */
  vector?: Float32Array;
}

export type Known = Text & { label: string };

export interface Point {
  /** Its place among the texts. */
  place: number;
  language: Language;
  meaning: Float32Array;
  /** The weights of its terms, and of the skills that the router took it for. */
  wording: Map<number | string, number>;
}

/** Without an encoder, a text's words are scattered over this many places to stand for its meaning. */
const wordPlaces = 2_048;
/** Requests for one missing skill are mistaken for the same few neighbours. This is beside the terms' share of 1. */
const candidatesShare = 0.13;

export function meaningReader(known: Known[]): (text: Text) => Float32Array {
  const encoded = known.flatMap(({ vector, ...rest }) => (vector ? { ...rest, vector } : []));
  const meaningOf = encoded.length > 0 ? learnMeanings(encoded) : undefined;
  const places = new Map<string, number>();
  return ({ text, language, vector }) => {
    if (vector && meaningOf) return meaningOf({ language, vector });
    const terms = questionTerms(withoutPlaceholders(text));
    const meaning = new Float32Array(wordPlaces);
    for (const term of terms) {
      places.set(term, places.get(term) ?? places.size % wordPlaces);
      meaning[places.get(term) ?? 0] = 1 / Math.sqrt(terms.size);
    }
    return meaning;
  };
}

/** A term weighs more the commoner it is among the failures than among the examples of what already works. */
export function wordingsOf(texts: Text[], known: Text[], wordGroups: Record<string, string[]>): Point['wording'][] {
  const groups = indexWordGroups(wordGroups);
  const read = ({ text }: Text) => [...termsOf(readWords(text), groups)];
  const terms = texts.map(read);
  const [failing, working] = [tally(terms.flat()), tally(known.flatMap(read))];
  const weightOf = (term: number) => {
    const amongOthers = ((failing.get(term) ?? 1) - 0.7) / texts.length;
    return Math.log1p(amongOthers / (((working.get(term) ?? 0) + 3) / (known.length + 3))) ** 1.5;
  };
  return terms.map((own, place) => {
    const weights = own.map(weightOf);
    const length = Math.hypot(...weights) || 1;
    const wording: Point['wording'] = new Map(own.map((term, at) => [term, (weights[at] ?? 0) / length]));
    for (const { skill, score } of texts[place]?.candidates ?? [])
      wording.set(skill, Math.sqrt(candidatesShare * score));
    return wording;
  });
}
