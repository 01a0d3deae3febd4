// A model may choose and copy, but not invent: each value must have its ground in the conversation.
import { DateTime } from 'luxon';
import { fold } from '../../language/fold.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { nameAmong } from '../../platform/llm-reply.ts';
import type { SlotValue } from '../../protocol/chat.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { choicesOf } from './prompt.ts';

export interface Ground {
  text: string;
  /** The keys in the message, and those that the conversation is about or has just listed. */
  tickets: string[];
}

/** Undefined for a value that has no ground, or is of the wrong kind. */
export function grounded(slot: Slot, value: unknown, { text, tickets }: Ground): SlotValue | undefined {
  if (typeof value === 'object') return undefined;
  const written = String(value).trim();
  switch (slot.type) {
    case 'ticket': {
      const [only, other] = findTicketKeys(written);
      return only && !other && tickets.includes(only.key) ? only.key : undefined;
    }
    case 'text':
    case 'person':
      return ownWords(written, text);
    case 'enum':
      return nameAmong(choicesOf(slot), written);
    case 'number':
      return /^\d{1,9}$/.test(written) ? Number(written) : undefined;
    case 'boolean':
      return /^(true|false)$/i.test(written) ? /^true$/i.test(written) : undefined;
    case 'period':
      return isPeriod(written) ? written : undefined;
    case 'file':
      return undefined;
  }
}

/** The stretch of `text` that `words` copies, as the person spelled it. Half a word is no copy: "Ann" is not in "planning". */
export function ownWords(words: string, text: string): string | undefined {
  const parts = fold(words).split(/\s+/).filter(Boolean);
  if (parts.length === 0 || words.length > text.length) return undefined;
  const literal = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s+');
  const wordEdge = '(?:(?<![a-z\\d])|(?![a-z\\d]))';
  const match = new RegExp(wordEdge + literal + wordEdge).exec(fold(text));
  return match ? text.slice(match.index, match.index + match[0].length) : undefined;
}

function isPeriod(written: string): boolean {
  const [, first = '', last = ''] = /^(\d{4}-\d\d-\d\d)~(\d{4}-\d\d-\d\d)$/.exec(written) ?? [];
  return DateTime.fromISO(first).isValid && DateTime.fromISO(last).isValid && first <= last;
}
