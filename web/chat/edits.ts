// A confirmation's fields as text in controls, and back again as slot values.
import type { ChatEvent, Field, Slots, SlotValue } from '../../server/protocol/chat.ts';
import type { ChatMessage } from '../../server/protocol/requests.ts';
import { readUnsent } from '../client/storage.ts';
import { dialogClosers, type EventOf } from './events.ts';

/** What the person has put in each control that they touched, by the field's name. */
export type Edits = Record<string, string>;

export const noEdits: Edits = {};

export const editsKey = (dialog: string) => `dialog.${dialog}`;

export function initialText(field: Field, slots: Slots): string {
  if (field.type === 'boolean') return String(slots[field.name] === true);
  // The slot holds an address, but people know each other by name.
  if (field.type === 'person' && !field.options) return field.display;
  return String(slots[field.name] ?? '');
}

function slotValue(field: Field, text: string): SlotValue {
  if (field.type === 'boolean') return text === 'true';
  return field.type === 'number' && text !== '' ? Number(text) : text;
}

/** Only what differs from the proposal is sent, so that an untouched value keeps its source. */
export function changedSlots(fields: Field[], slots: Slots, edits: Edits): Slots {
  const changed: Slots = {};
  for (const field of fields) {
    const text = edits[field.name]?.trim();
    if (text !== undefined && text !== initialText(field, slots).trim()) changed[field.name] = slotValue(field, text);
  }
  return changed;
}

/** The edits in the newest open dialog, to go with a typed message. */
export function openEdits(events: ChatEvent[], storage: Storage): ChatMessage['edits'] {
  const closed = dialogClosers(events);
  const open = events.findLast(
    (event): event is EventOf<'confirmation'> => event.type === 'confirmation' && !closed.has(event.dialog),
  );
  if (!open) return undefined;
  const slots = changedSlots(open.fields, open.slots, readUnsent<Edits>(storage, editsKey(open.dialog)) ?? noEdits);
  return Object.keys(slots).length > 0 ? { dialog: open.dialog, slots } : undefined;
}
