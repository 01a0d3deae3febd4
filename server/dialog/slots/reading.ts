import type { SlotValue } from '../../protocol/chat.ts';

/** What a message says about one slot, before anything is looked up. */
export type Reading =
  /** `stated`: the words name the value. Otherwise it is inferred from them. */
  | { kind: 'value'; value: SlotValue; stated: boolean; confidence: number }
  /** "It" has neither field, "the second" an ordinal (-1 is the last), and "the printer one" words. */
  | { kind: 'pointer'; ordinal?: number; words?: string }
  /** Several tickets, where the slot takes one: their keys, or none when they are places in a list. */
  | { kind: 'several'; values: string[] }
  /** A person or a team, perhaps by part of the name. */
  | { kind: 'name'; name: string }
  /** "A new colleague": not the speaker, and not named. */
  | { kind: 'someone' }
  | { kind: 'self' };

export interface ReadingContext {
  now: Date;
  timeZone: string;
}
