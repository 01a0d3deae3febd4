const pairsIn = (name: string) => new Set([...name].map((_, at) => ` ${name.toLowerCase()}`.slice(at, at + 2)));

/** The end of a message about a name that is not known: the nearest that is, or else all of them if they are few. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const pairs = pairsIn(name);
  const ranked = [...known].map((each) => {
    const own = [...pairsIn(each)];
    return { each, likeness: (2 * own.filter((pair) => pairs.has(pair)).length) / (own.length + pairs.size) };
  });
  const [nearest] = ranked.toSorted((a, b) => b.likeness - a.likeness);
  if (!nearest) return '';
  if (nearest.likeness >= 0.6) return `; did you mean ${nearest.each}?`;
  return ranked.length <= 16 ? `; use one of: ${ranked.map(({ each }) => each).join(', ')}` : '';
}
