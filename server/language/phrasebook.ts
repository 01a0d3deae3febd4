import { type Token, tokenize } from './tokens.ts';

/** Named lists of phrases, ready for look-up. It is plain data, and a search costs the same however many it holds. */
export interface Phrasebook {
  by: 'text' | 'stem';
  /** The names of the lists that hold each phrase. The beginning of a phrase is an entry too, with no names. */
  entries: Map<string, string[]>;
}

export interface Phrase {
  /** Positions among the tokens: the first of the phrase, and the one after its last. */
  from: number;
  to: number;
  names: string[];
}

export function buildPhrasebook(lists: [name: string, phrases: string[]][], by: Phrasebook['by']): Phrasebook {
  const entries = new Map<string, string[]>();
  for (const [name, phrases] of lists) {
    for (const phrase of phrases) {
      let key = '';
      for (const token of tokenize(phrase)) {
        key += `${token[by]} `;
        if (!entries.has(key)) entries.set(key, []);
      }
      const names = entries.get(key);
      if (names && !names.includes(name)) names.push(name);
    }
  }
  return { by, entries };
}

/** The phrases among the tokens, from left to right. Where two overlap, the earlier and then the longer wins. */
export function findPhrases({ by, entries }: Phrasebook, tokens: Token[]): Phrase[] {
  const found: Phrase[] = [];
  for (let from = 0; from < tokens.length; ) {
    let longest: Phrase | undefined;
    let key = '';
    for (let to = from + 1; to <= tokens.length; to++) {
      key += `${tokens[to - 1]?.[by]} `;
      const names = entries.get(key);
      if (!names) break;
      if (names.length > 0) longest = { from, to, names };
    }
    if (longest) found.push(longest);
    from = longest?.to ?? from + 1;
  }
  return found;
}
