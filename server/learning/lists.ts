/** At most `count` of the items, evenly spaced. */
export const spreadOver = <Item>(items: Item[], count: number) =>
  items.filter((_, at) => (at * count) % items.length < count);

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The value that at least this share of the entries have, if the commonest does. */
export function prevailing<Value>(values: (Value | undefined)[], share: number): Value | undefined {
  const [commonest] = [...tally(values.filter((value) => value !== undefined))].sort((a, b) => b[1] - a[1]);
  return commonest && commonest[1] >= share * values.length ? commonest[0] : undefined;
}
