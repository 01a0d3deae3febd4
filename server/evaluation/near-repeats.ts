// A case that the router has as good as learnt by heart measures nothing.
import { fold } from '../language/fold.ts';
import { findTicketKeys } from '../language/ticket-keys.ts';
import type { Registry } from '../registry/registry.ts';

/** Reached by a change of key, punctuation or one short word, and not by the same request in other words. */
const likenessOfRepeat = 0.85;

export interface Example {
  text: string;
  /** The skill, or the reason for running none. */
  label: string;
}

export function examplesIn({ skills, noSkill }: Pick<Registry, 'skills' | 'noSkill'>): Example[] {
  const lists = [...skills.map(({ name, examples }) => [name, examples] as const), ...Object.entries(noSkill)];
  return lists.flatMap(([label, examples]) =>
    Object.values(examples).flatMap((texts) => texts.map((text) => ({ text, label }))),
  );
}

/** Gives a function that finds the example which a text most nearly repeats. */
export function nearRepeatFinder(examples: Example[]): (text: string) => Example | undefined {
  const repeatedBy = repeatIndex(examples);
  return (text) => repeatedBy(piecesOf(text))[0];
}

/** Gives a function that finds every example which a text's pieces nearly repeat, the nearest first. */
export function repeatIndex<Item extends { text: string }>(examples: Item[]) {
  const holders = new Map<string, number[]>();
  const sizes = examples.map(({ text }, index) => {
    const pieces = piecesOf(text);
    for (const piece of pieces) {
      if (!holders.has(piece)) holders.set(piece, []);
      holders.get(piece)?.push(index);
    }
    return pieces.size;
  });

  return (pieces: Set<string>): (Item & { likeness: number })[] => {
    const lists = [...pieces].map((piece) => holders.get(piece)).filter((list) => list !== undefined);
    // A repeat has at least this many of the pieces, so it cannot lack all the rarest.
    const least = Math.floor((pieces.size * likenessOfRepeat) / (2 - likenessOfRepeat));
    if (lists.length < least) return [];
    const rarest = lists.sort((a, b) => a.length - b.length).slice(0, lists.length - least + 1);

    const found = [...new Set(rarest.flat())].flatMap((index) => {
      const [example, size = 0] = [examples[index], sizes[index]];
      if (!example || size < least || size * likenessOfRepeat > pieces.size * (2 - likenessOfRepeat)) return [];
      const likeness = (2 * lists.filter((list) => list.includes(index)).length) / (size + pieces.size);
      return likeness >= likenessOfRepeat ? { ...example, likeness } : [];
    });
    return found.sort((a, b) => b.likeness - a.likeness);
  };
}

/** From 0, for texts with no piece in common, to 1. */
export function likenessOf(one: string, other: string): number {
  const [ones, others] = [piecesOf(one), piecesOf(other)];
  return (2 * [...ones].filter((piece) => others.has(piece)).length) / (ones.size + others.size || 1);
}

/** Runs of three letters or two Chinese characters, with all ticket keys alike and no spaces or punctuation. */
export function piecesOf(text: string): Set<string> {
  let folded = fold(text);
  for (const { start, end } of findTicketKeys(text).reverse())
    folded = `${folded.slice(0, start)}0${folded.slice(end)}`;
  const letters = folded.match(/[\p{L}\p{N}]/gu) ?? [];
  return new Set(
    letters.map((letter, index) => letters.slice(index, index + (/\p{sc=Han}/u.test(letter) ? 2 : 3)).join('')),
  );
}
