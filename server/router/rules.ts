// The packs' precise shortcuts: each card's triggers, and the table of combinations.
import type { Word } from '../language/clauses.ts';
import { findPeriod } from '../language/periods.ts';
import { buildPhrasebook, findPhrases, type Phrasebook } from '../language/phrasebook.ts';
import { keyToken } from '../language/tokens.ts';
import type { RouterSource } from './types.ts';

export interface Rules {
  /** The skills that have a trigger which fits. */
  triggered(text: string, words: Word[]): Set<string>;
  /** The skills of a known combination, if the words hold one of its phrases. */
  combined(words: Word[]): string[] | undefined;
}

export function compileRules({ skills, combinations }: RouterSource): Rules {
  const triggers = skills.flatMap(({ name, trigger, slotTypes }) =>
    trigger.map(({ keywords, needs = [], unless = [] }) => ({
      skill: name,
      keywords,
      types: needs.map((slot) => slotTypes[slot]),
      unless: buildPhrasebook([['unless', unless]], 'stem'),
    })),
  );
  const keywords = numbered(triggers.map((trigger) => trigger.keywords));
  const phrasings = numbered(combinations.map(({ phrases }) => phrases));

  return {
    triggered(text, words) {
      const fitting = meant(keywords, words)
        .flatMap((at) => triggers[at] ?? [])
        .filter(({ unless }) => findPhrases(unless, words).length === 0)
        .filter(({ types }) => types.every((type) => holdsValue(type, text, words)));
      return new Set(fitting.map(({ skill }) => skill));
    },
    combined: (words) => meant(phrasings, words).map((at) => combinations[at]?.skills)[0],
  };
}

const numbered = (lists: string[][]) =>
  buildPhrasebook(
    lists.map((phrases, at) => [String(at), phrases]),
    'text',
  );

/** The numbers of the lists that have a phrase among the words, unless it is negated, imagined, quoted or ironic. */
function meant(lists: Phrasebook, words: Word[]): number[] {
  if (words.some(({ cue }) => cue === 'irony' || cue === 'curiosity')) return [];
  return findPhrases(lists, words)
    .filter(({ from }) => words[from]?.mood === 'plain')
    .flatMap(({ names }) => names.map(Number));
}

/** Values of the other types cannot be told from the words alone, so the dialog asks for them if they are missing. */
function holdsValue(type: string | undefined, text: string, words: Word[]): boolean {
  if (type === 'ticket') return words.some((word) => word.text === keyToken);
  if (type === 'number') return words.some((word) => word.text.startsWith('0'));
  if (type === 'period') return findPeriod(text, { now: new Date(), timeZone: 'UTC' }) !== undefined;
  return true;
}
