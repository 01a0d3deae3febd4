// The patterns with which scripts say what they expect.

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown) => JSON.stringify(value ?? null);

/**
 * How a value differs from a pattern; empty when it fits. An object need only have the pattern's fields, a list must
 * match item by item, `/words/` is a regular expression in any case, and null means absent. `{has: P}` fits a list with
 * such an item, and `{not: P}` whatever P does not.
 */
export function mismatches(pattern: unknown, value: unknown, place: string): string[] {
  const unless = (fits: boolean) => (fits ? [] : [`${place}: expected ${shown(pattern)}, got ${shown(value)}`]);

  if (Array.isArray(pattern)) {
    if (!Array.isArray(value) || value.length !== pattern.length) return unless(false);
    return pattern.flatMap((item, index) => mismatches(item, value[index], `${place}[${index}]`));
  }
  if (isRecord(pattern)) {
    return Object.entries(pattern).flatMap(([name, inner]) => {
      if (name === 'not') return unless(!fits(inner, value));
      if (name === 'has') return unless(Array.isArray(value) && value.some((item) => fits(inner, item)));
      return isRecord(value) ? mismatches(inner, value[name], `${place}.${name}`) : unless(false);
    });
  }
  const expression = typeof pattern === 'string' && /^\/(.+)\/$/s.exec(pattern)?.[1];
  if (expression) return unless(typeof value === 'string' && new RegExp(expression, 'is').test(value));
  return unless(pattern === (value ?? null));
}

export const fits = (pattern: unknown, value: unknown) => mismatches(pattern, value, '').length === 0;
