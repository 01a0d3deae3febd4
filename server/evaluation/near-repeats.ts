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

/** Gives a function that finds the example which a text nearly repeats. It looks only at those that share a piece. */
export function nearRepeatFinder(examples: Example[]): (text: string) => Example | undefined {
  const holders = new Map<string, number[]>();
  const sizes = examples.map(({ text }, index) => {
    const pieces = piecesOf(text);
    for (const piece of pieces) {
      if (!holders.has(piece)) holders.set(piece, []);
      holders.get(piece)?.push(index);
    }
    return pieces.size;
  });

  return (text) => {
    const pieces = piecesOf(text);
    const shared = new Uint32Array(examples.length);
    for (const piece of pieces) for (const index of holders.get(piece) ?? []) shared[index] = (shared[index] ?? 0) + 1;
    const likenesses = sizes.map((size, index) => (2 * (shared[index] ?? 0)) / (size + pieces.size || 1));
    const best = likenesses.reduce((most, likeness) => Math.max(most, likeness), likenessOfRepeat);
    return examples[likenesses.indexOf(best)];
  };
}

/** Runs of three letters or two Chinese characters, with all ticket keys alike and no spaces or punctuation. */
function piecesOf(text: string): Set<string> {
  let folded = fold(text);
  for (const { start, end } of findTicketKeys(text).reverse())
    folded = `${folded.slice(0, start)}0${folded.slice(end)}`;
  const letters = folded.match(/[\p{L}\p{N}]/gu) ?? [];
  return new Set(
    letters.map((letter, index) => letters.slice(index, index + (/\p{sc=Han}/u.test(letter) ? 2 : 3)).join('')),
  );
}
