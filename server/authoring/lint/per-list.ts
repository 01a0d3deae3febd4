import type { Examples } from '../../registry/skill.ts';

/** Works something out once for each list of examples, so that a card being edited pays only for its own. */
export function perList<Value>(workOut: (texts: string[]) => Value): (examples: Examples) => Value {
  const known = new WeakMap<Examples, Value>();
  return (examples) => {
    const value = known.get(examples) ?? workOut(Object.values(examples).flat());
    known.set(examples, value);
    return value;
  };
}
