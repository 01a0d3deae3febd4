import type { Wording } from './card-schema.ts';
import { fillText, holds, type Scope } from './expression.ts';

/** A card's sentence in the reader's language: the first variant whose condition holds, filled in. */
export function word(wording: Wording, scope: Scope): string {
  const variant = Array.isArray(wording) ? wording.find(({ when }) => holds(when, scope)) : wording;
  if (!variant) throw new Error('no variant of the wording applies; leave `when` off the last one');
  return fillText(variant[scope.say.language], scope);
}
