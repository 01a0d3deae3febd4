// From what a message says about a slot to its value, by way of the conversation and the directory.
import { faultsIn } from '../../platform/schema.ts';
import type { FileRef } from '../../protocol/tickets.ts';
import { type Skill, valueSchema } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { fitsWords, type Option } from '../../tools/directory.ts';
import type { Reading } from '../slots/reading.ts';
import type { Doubt, Filled } from '../state.ts';
import type { Turn } from '../turn.ts';

export type Resolution = Filled | Doubt;
export const isFilled = (resolution: Resolution): resolution is Filled => 'value' in resolution;

/** `offered` holds the buttons of the question being answered, which "the second" then counts in. */
export async function resolve(turn: Turn, skill: Skill, slot: Slot, reading: Reading, offered: Option[] = []) {
  switch (reading.kind) {
    case 'value':
      return checked(slot, {
        value: reading.value,
        source: reading.stated ? 'message' : 'inferred',
        confidence: reading.confidence,
      });
    case 'several':
      return {
        options:
          reading.values.length > 0 ? reading.values.map((value) => ({ value, label: value })) : turn.state.shown,
      };
    case 'pointer':
      return pointedTicket(turn, skill, slot, reading, offered.length > 0 ? offered : turn.state.shown);
    case 'someone':
      return { options: [] };
    case 'self':
      return { value: turn.person.email, label: turn.person.name, source: 'message', confidence: 1 } satisfies Filled;
    case 'name':
      return namedPerson(turn, slot, reading.name);
  }
}

export function checked(slot: Slot, filled: Filled): Resolution {
  const fits = faultsIn(valueSchema(slot), filled.value).length === 0;
  return fits ? filled : { options: [], unusable: String(filled.value).slice(0, 80) };
}

export const filledWithFiles = (files: FileRef[]): Filled => ({
  value: files.map(({ id }) => id),
  label: files.map(({ name }) => name).join(', '),
  source: 'message',
  confidence: 1,
});

async function pointedTicket(
  turn: Turn,
  skill: Skill,
  slot: Slot,
  { ordinal, words }: Reading & { kind: 'pointer' },
  shown: Option[],
): Promise<Resolution> {
  const { ticket } = turn.state;
  const inConversation = (value: string): Filled => ({ value, source: 'conversation', confidence: 0.9 });

  if (ordinal !== undefined && shown.length > 0) {
    const counted = shown.at(ordinal > 0 ? ordinal - 1 : ordinal);
    return counted ? inConversation(counted.value) : { options: shown };
  }
  // With no list in sight, "the last one" is the ticket just spoken of, and "the second" is anyone's guess.
  const isCounted = ordinal !== undefined && ordinal !== -1;
  if (!words && !isCounted && ticket) return inConversation(ticket);

  const inSight = words ? shown.filter((option) => fitsWords(option, words)) : shown;
  const wanted = { words, status: slot.among === 'solved' ? 'solved' : 'open' } as const;
  const options = inSight.length > 0 ? inSight : await turn.mind.directory.tickets(turn.actor(), wanted);
  if (words && ticket && options.some(({ value }) => value === ticket)) return inConversation(ticket);

  // Being someone's only ticket is too little to write on, unless a confirmation will show it first.
  const [only] = options;
  if (only && options.length === 1 && !isCounted && (words || skill.readOnly || skill.confirm)) {
    return { value: only.value, source: 'lookup', confidence: 0.8 };
  }
  if (only || !words) return { options };
  const own = await turn.mind.directory.tickets(turn.actor(), { status: wanted.status });
  return { options: own, notFound: words };
}

async function namedPerson(turn: Turn, slot: Slot, name: string): Promise<Resolution> {
  const options = await turn.mind.directory.people(turn.actor(), { name, handlers: slot.among === 'handlers' });
  const [only] = options;
  if (only) return options.length === 1 ? { ...only, source: 'lookup', confidence: 0.9 } : { options };
  return slot.strangers
    ? checked(slot, { value: name, source: 'message', confidence: 0.7 })
    : { options, notFound: name };
}
