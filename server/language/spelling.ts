/** Makes a function that respells each word of folded text that is one slip of the fingers from a known word. */
export function speller(known: Iterable<string>): (folded: string) => string {
  const byInitial = new Map<string, Set<string>>();
  for (const word of known) byInitial.set(word.charAt(0), (byInitial.get(word.charAt(0)) ?? new Set()).add(word));

  return (folded) =>
    folded.replace(/[a-z]{4,}/g, (typed) => {
      const candidates = byInitial.get(typed.charAt(0));
      if (!candidates || candidates.has(typed)) return typed;
      for (const word of candidates) if (isSlip(typed, word)) return word;
      return typed;
    });
}

/** Short words lie too close together for any slip but swapped letters, and a different ending is a different word. */
function isSlip(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1 || word.startsWith(typed) || typed.startsWith(word)) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const restMatches = (inTyped: number, inWord: number) => typed.slice(at + inTyped) === word.slice(at + inWord);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at] && restMatches(2, 2);
  return swapped || (word.length >= 6 && (restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1)));
}
