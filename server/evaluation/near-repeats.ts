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
  const repeatedBy = repeatIndex(examples, ({ text }) => piecesOf(text));
  return (text) => repeatedBy(piecesOf(text))[0];
}

/** Gives a function that finds every example which a text's pieces nearly repeat, the nearest first. */
export function repeatIndex<Item extends object>(examples: Item[], cut: (example: Item) => Set<string>) {
  const holders = new Map<string, number[]>();
  const sizes = examples.map((example, index) => {
    const pieces = cut(example);
    for (const piece of pieces) {
      const list = holders.get(piece);
      if (list) list.push(index);
      else holders.set(piece, [index]);
    }
    return pieces.size;
  });

  return (pieces: Set<string>): (Item & { likeness: number })[] => {
    // Even a repeat with no pieces of its own shares this many.
    const least = Math.max(1, Math.floor((pieces.size * likenessOfRepeat) / (2 - likenessOfRepeat)));
    const shared = new Uint16Array(examples.length);
    const near: number[] = [];
    for (const piece of pieces) {
      for (const index of holders.get(piece) ?? []) {
        shared[index] = (shared[index] ?? 0) + 1;
        if (shared[index] === least) near.push(index);
      }
    }
    return near
      .flatMap((index) => {
        const likeness = (2 * (shared[index] ?? 0)) / ((sizes[index] ?? 0) + pieces.size);
        return examples[index] && likeness >= likenessOfRepeat ? { ...examples[index], likeness } : [];
      })
      .sort((a, b) => b.likeness - a.likeness);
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
  for (const { start, end } of findTicketKeys(text).toReversed())
    folded = `${folded.slice(0, start)}0${folded.slice(end)}`;
  const letters = folded.match(/[\p{L}\p{N}]/gu) ?? [];
  return new Set(
    letters.map((letter, index) => letters.slice(index, index + (/\p{sc=Han}/u.test(letter) ? 2 : 3)).join('')),
  );
}
