// A card sees only its listed fields. A record that it hands on to a view is still drawn whole, for the person.

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** From what a card was shown to what it was cut from. */
export type Originals = WeakMap<object, unknown>;

/** A list is cut item by item, so `tickets.key` is the key of every ticket. */
export function onlyFields(value: unknown, fields: string[], originals: Originals): unknown {
  if (Array.isArray(value)) return value.map((item) => onlyFields(item, fields, originals));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).flatMap(([name, child]) => {
    if (fields.includes(name)) return [[name, child]];
    const inner = fields.filter((field) => field.startsWith(`${name}.`)).map((field) => field.slice(name.length + 1));
    return inner.length > 0 ? [[name, onlyFields(child, inner, originals)]] : [];
  });
  const cut = Object.fromEntries(kept);
  originals.set(cut, value);
  return cut;
}

export function madeWhole(value: unknown, originals: Originals): unknown {
  if (Array.isArray(value)) return value.map((item) => madeWhole(item, originals));
  if (!isRecord(value)) return value;
  return (
    originals.get(value) ??
    Object.fromEntries(Object.entries(value).map(([name, child]) => [name, madeWhole(child, originals)]))
  );
}
