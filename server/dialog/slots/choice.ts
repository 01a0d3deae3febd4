import { fold } from '../../language/fold.ts';
import { containing, exactly, following, preceding, slice } from '../../language/match.ts';
import { speller } from '../../language/spelling.ts';
import { group, words } from '../../language/words.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Vocabulary } from '../../registry/vocabulary-schema.ts';
import { findMentions, isRuledOut, type Mention, type Strength } from './mentions.ts';
import { bareReply, type Message } from './message.ts';
import { finderOf, positionsAfter, positionsBefore } from './phrases.ts';

export interface Choice {
  value: string;
  stated: boolean;
  confidence: number;
}

const weights: Record<Strength, number> = { words: 7, signs: 3, hints: 1 };

/** The value of a vocabulary that a message names, or else the one that it most suggests. */
export function choose(vocabulary: Vocabulary, message: Message): Choice | undefined {
  const labelled = byLabel(vocabulary, message);
  if (labelled) return { value: labelled, stated: true, confidence: 1 };

  const mentions = findMentions(vocabulary, message.folded);
  if (mentions.some(({ strength }) => strength !== 'hints')) return weigh(vocabulary, message.folded, mentions);
  const respelled = spellerOf(vocabulary)(message.folded);
  return weigh(vocabulary, respelled, respelled === message.folded ? mentions : findMentions(vocabulary, respelled));
}

const spellerOf = oncePer(({ values = {}, ignore = [] }: Vocabulary) => {
  const phrases = Object.values(values).flatMap(({ words = [], signs = [], hints = [] }) => [words, signs, hints]);
  return speller(fold([...phrases.flat(), ...ignore].join(' ')).match(/[a-z]{4,}/g) ?? []);
});

const labelsOf = oncePer(
  ({ values = {} }: Vocabulary) =>
    new Map(
      Object.entries(values).flatMap(([value, { label }]) =>
        [value, label.en, label.zh].map((name) => [fold(name), value] as const),
      ),
    ),
);

/** A label such as "All" or "Other" is too common a word to search for, so it counts only as a short reply. */
function byLabel(vocabulary: Vocabulary, message: Message): string | undefined {
  const labels = labelsOf(vocabulary);
  const reply = bareReply(message);
  return labels.get(message.folded.trim()) ?? (reply && labels.get(slice(message.folded, reply)));
}

const afterTowards = preceding(words('towards'));
const beforeSettling = following(words('settling'));
const beforeOutgrown = following(words('outgrown'));
const afterOwned = preceding(words('owned'));

const smallWord = containing(words('fillers', 'places'));
/** What may stand between a cue and its value: "USB-C" in "order a USB-C dock". */
const onlyDescribes = (between: string) =>
  /^(?:(?:[\w"-]+ ){0,2}|[\p{Script=Han}\w]{1,4})$/u.test(between) && !smallWord.test(between);

function weigh(vocabulary: Vocabulary, folded: string, mentions: Mention[]): Choice | undefined {
  const cueEnds = [...positionsAfter(finderOf(vocabulary.after)(folded), folded)];
  const before = positionsBefore(finderOf(vocabulary.before)(folded), folded);
  const scores = new Map<string, { named: number; clues: number }>();
  const counted = new Set<string>();
  let corrections = 0;
  let previousEnd = 0;

  for (const mention of withoutListed(withoutModifiers(mentions, folded), folded)) {
    const { start, end, value, strength } = mention;
    const cueEnd = cueEnds.findLast((position) => previousEnd <= position && position <= start);
    previousEnd = end;
    if (isRuledOut(folded, mention)) continue;
    const score = scores.get(value) ?? { named: 0, clues: 0 };
    scores.set(value, score);
    const cued = (cueEnd !== undefined && onlyDescribes(folded.slice(cueEnd, start))) || before.has(end);
    let weight = weights[strength] * (cued ? 3 : 1);
    if (strength === 'words') {
      // Of two new values, the later is the correction.
      if (!cued && (afterTowards(folded, start) || beforeSettling(folded, end)))
        weight = weight * 2 + ++corrections / 100;
      else if (!cued && (afterOwned(folded, start) || beforeOutgrown(folded, end))) weight *= 0.8;
      score.named = Math.max(score.named, weight);
    } else if (!counted.has(slice(folded, mention))) {
      counted.add(slice(folded, mention));
      score.clues += weight;
    }
  }

  // The sort is stable, so a tie goes to what was mentioned first.
  const [best, second] = [...scores]
    .map(([value, { named, clues }]) => ({ value, stated: named > 0, total: named + clues }))
    .sort((a, b) => b.total - a.total);
  if (!best) return undefined;
  const share = best.total / (best.total + (second?.total ?? 0) + 1);
  return {
    value: best.value,
    stated: best.stated,
    confidence: best.stated ? Math.max(share, 0.9) : Math.min(share, 0.85),
  };
}

const listing = exactly([`[,] [${group('listJoiners')}] `]);

/** "Outlook, Teams and SharePoint" is one clue, and not three. */
const withoutListed = (mentions: Mention[], folded: string) =>
  mentions.filter(({ start, value, strength }, index) => {
    const previous = mentions[index - 1];
    if (strength === 'words' || previous?.value !== value || previous.strength !== strength) return true;
    const between = folded.slice(previous.end, start);
    return !between.trim() || !listing.test(between);
  });

/** In "laptop charger" the last noun is the thing, and inherits whatever was said before the first. */
function withoutModifiers(mentions: Mention[], folded: string): Mention[] {
  const heads: Mention[] = [];
  for (const mention of mentions) {
    const previous = heads.at(-1);
    const modified =
      previous &&
      mention.strength === 'words' &&
      previous.strength !== 'signs' &&
      /^(?: |的|)$/.test(folded.slice(previous.end, mention.start));
    if (modified) heads[heads.length - 1] = { ...mention, start: previous.start };
    else heads.push(mention);
  }
  return heads;
}
