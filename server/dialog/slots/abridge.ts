import type { Slot } from '../../registry/slot-schema.ts';
import type { Reading } from './reading.ts';

/** People say what they want at the start of a message, or at its very end. Between them is a pasted log. */
export const opening = 1_500;
const ending = 300;

/** It starts and ends as a word does, so that half a number beside it is no number. */
const gap = 'qq\uffffqq';

export interface Abridged {
  text: string;
  /** Puts what was left out back into a text that reaches across it. */
  restore: (slot: Slot, reading: Reading | undefined) => Reading | undefined;
}

/** A message without its middle, if it is long, so that any message is read in about the same time. */
export function abridge(whole: string): Abridged {
  const middle = whole.slice(opening, -ending);
  if (!middle) return { text: whole, restore: (_, reading) => reading };
  return {
    text: whole.slice(0, opening) + gap + whole.slice(-ending),
    restore: ({ vocabulary }, reading) => {
      if (reading?.kind !== 'value' || typeof reading.value !== 'string') return reading;
      return { ...reading, value: reading.value.replace(gap, () => (vocabulary?.take === 'title' ? '…' : middle)) };
    },
  };
}
