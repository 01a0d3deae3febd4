import traditionalPairs from 'opencc-js/dict/TSCharacters';
import { repeated } from './repeated.ts';

const punctuationPairs = `‘ '|’ '|“ "|” "|「 "|」 "|『 "|』 "|‐ -|‑ -|– -|− -`;

const replacements: ReadonlyMap<string, string> = new Map(
  `${traditionalPairs}|${punctuationPairs}`
    .split('|')
    .map((pair) => pair.split(' '))
    .flatMap(([from, to]) => (from && to && from.length === to.length ? [[from, to] as const] : [])),
);

/**
 * The spelling in which text is matched: lower case, half-width, straight quotes and simplified characters.
 * The length never changes, so a position in the result is the same position in the original.
 */
export const fold = repeated((text) => {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()).replace(/\P{ASCII}/gu, foldCharacter);
});

function foldCharacter(character: string): string {
  // The common Chinese characters have no other width or case.
  let folded = character >= '\u4e00' && character <= '\u9fff' ? character : character.normalize('NFKC').toLowerCase();
  if (folded.length !== character.length) return character;
  // A few characters simplify in two steps.
  for (let step = 0; step < 2; step++) folded = replacements.get(folded) ?? folded;
  return folded;
}
