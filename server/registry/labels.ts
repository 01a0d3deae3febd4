import { phrases as en } from '../language/en/phrases.ts';
import { phrases as zh } from '../language/zh/phrases.ts';
import type { SlotValue } from '../protocol/chat.ts';
import type { Scope } from './expression.ts';
import type { Slot } from './slot-schema.ts';

/** A slot's value as a person reads it. */
export function labelOf(slot: Slot, filled: { value: SlotValue; label?: string } | undefined, { me, say }: Scope) {
  if (!filled) return '';
  const { value, label } = filled;
  if (label) return label;
  if (slot.type === 'person' && value === me.email) return me.name;
  if (slot.type === 'period') return say.period(String(value));
  if (slot.type === 'boolean') return { en, zh }[say.language][value ? 'yes' : 'no'];
  return (slot.type === 'enum' && slot.vocabulary?.values?.[String(value)]?.label[say.language]) || String(value);
}
