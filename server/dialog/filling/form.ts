// A task's slots: filling them, their defaults, and how they read.

import { maskSecrets } from '../../language/secrets.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Slots, SlotValue } from '../../protocol/chat.ts';
import { fill, type Scope } from '../../registry/expression.ts';
import { labelOf } from '../../registry/labels.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { rangeOf } from '../saying/prompts.ts';
import { readAnswer, readSlots } from '../slots/read.ts';
import type { Reading } from '../slots/reading.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { takeGuesses, takeRemark } from './guesses.ts';
import { checked, filledWithFiles, isFilled, type Resolution, resolve } from './resolve.ts';

export type Readings = Record<string, Reading>;

export function settle(task: Task, slot: Slot, resolution: Resolution): void {
  delete task.slots[slot.name];
  delete task.doubts[slot.name];
  if (isFilled(resolution)) task.slots[slot.name] = resolution;
  else task.doubts[slot.name] = resolution;
}

export async function takeReadings(turn: Turn, task: Task, readings: Readings): Promise<void> {
  const skill = turn.skill(task.skill);
  for (const slot of skill.slots) {
    const reading = readings[slot.name];
    if (reading) settle(task, slot, await resolve(turn, skill, slot, reading));
  }
}

/** Reads the words that asked for the task, and fills what they leave out from the conversation. */
export async function readRequest(turn: Turn, task: Task): Promise<void> {
  const skill = turn.skill(task.skill);
  const readings = task.unread ? readSlots(skill, task.unread, turn.readingContext) : {};
  for (const slot of skill.slots) {
    if (task.slots[slot.name]) {
      delete readings[slot.name];
    } else if (slot.type === 'ticket' && slot.required) {
      readings[slot.name] = ticketReading(task, readings[slot.name]);
    }
  }
  const text = task.unread ?? '';
  task.unread = undefined;
  await takeReadings(turn, task, readings);
  takeRemark(skill, task, text);
  await takeGuesses(turn, skill, task);
  takeFiles(turn, task);
}

/** In "add a note and close IT-1042", the one key serves both requests. Failing that, it is "it". */
function ticketReading(task: Task, own: Reading = { kind: 'pointer' }): Reading {
  const isVague = own.kind === 'pointer' && own.ordinal === undefined && !own.words;
  if (!isVague || !task.unread || task.unread === task.quote) return own;
  const keys = [...new Set(findTicketKeys(task.quote).map(({ key }) => key))];
  return keys.length === 1 && keys[0] ? { kind: 'value', value: keys[0], stated: true, confidence: 0.9 } : own;
}

/** Moves the files that were sent into the task, if it has a slot for them. */
export function takeFiles(turn: Turn, task: Task): boolean {
  const slot = turn.skill(task.skill).slots.find(({ type }) => type === 'file');
  if (!slot || turn.state.files.length === 0) return false;
  const added = filledWithFiles(turn.state.files.splice(0));
  const held = task.slots[slot.name];
  const value = [...new Set([held?.value ?? [], added.value].flat().map(String))];
  settle(task, slot, checked(slot, { ...added, value, label: [held?.label, added.label].filter(Boolean).join(', ') }));
  return true;
}

/** Sets values that came from a button or a dialog's fields. One that does not fit is refused, and none is guessed. */
export async function takeChosen(turn: Turn, task: Task, values: Slots = {}): Promise<void> {
  const skill = turn.skill(task.skill);
  const { phrases } = turn;
  for (const [name, value] of Object.entries(values)) {
    if (String(value) === String(task.slots[name]?.value)) continue;
    const slot = skill.slots.find((each) => each.name === name && (!each.hidden || each.carried));
    if (!slot) throw turn.refusal('invalid', phrases.noSuchField(name.slice(0, 80)));
    const label = slot.label[turn.language];
    if (String(value).trim() === '') {
      if (slot.required) throw turn.refusal('invalid', phrases.fieldNeeded(label));
      delete task.slots[name];
      continue;
    }
    const resolution = await resolveChosen(turn, skill, slot, value);
    if (!isFilled(resolution)) {
      const options = resolution.options.map((option) => option.label);
      const words = options.length > 1 ? phrases.fieldUnclear(label, options) : phrases.fieldInvalid(label);
      throw turn.refusal('invalid', phrases.sentences([words, rangeOf(turn, slot)]));
    }
    settle(task, slot, { ...resolution, source: 'choice', confidence: 1 });
  }
}

async function resolveChosen(turn: Turn, skill: Skill, slot: Slot, value: SlotValue): Promise<Resolution> {
  if (slot.type === 'file' && Array.isArray(value)) {
    return checked(slot, filledWithFiles(await turn.mind.directory.files(turn.actor(), value)));
  }
  if (typeof value !== 'string') return checked(slot, { value, source: 'choice', confidence: 1 });
  const text = maskSecrets(value.trim()).text;
  if (slot.type === 'person') return resolve(turn, skill, slot, { kind: 'name', name: text });
  const exact = checked(slot, { value: text, source: 'choice', confidence: 1 });
  // A field takes the spellings that a message does, such as "#1042" or "last week".
  const isTyped = slot.type === 'ticket' || slot.type === 'period';
  const reading = isFilled(exact) || !isTyped ? undefined : readAnswer(skill, slot, text, turn.readingContext);
  return reading?.kind === 'value' ? resolve(turn, skill, slot, reading) : exact;
}

/** The slots that must still be asked for, in the card's order. */
export const unanswered = (skill: Skill, task: Task) =>
  skill.slots.filter(({ name, required, ask, default: fallback }) => {
    if (task.slots[name] || task.skipped.includes(name)) return false;
    return task.doubts[name] || (fallback === undefined && (required || ask));
  });

/** Works the defaults out afresh, since they may follow from slots that have changed, and gives the card's scope. */
export function scopeWithDefaults(turn: Turn, skill: Skill, task: Task): Scope {
  const scope: Scope = {
    inputs: {},
    proposed: {},
    labels: {},
    steps: {},
    result: null,
    me: turn.person,
    say: turn.format,
  };
  // What a dialog showed stays as it was shown.
  const isOpen = ({ name }: Slot) => !task.slots[name] || (task.slots[name].source === 'default' && !task.confirmed);
  for (const slot of skill.slots)
    scope.inputs[slot.name] = isOpen(slot) ? null : (task.slots[slot.name]?.value ?? null);
  for (const slot of skill.slots) {
    if (slot.default !== undefined && isOpen(slot) && !task.doubts[slot.name]) {
      const value = fill(slot.default, scope) as SlotValue | null;
      if (value === null) delete task.slots[slot.name];
      else task.slots[slot.name] = { value, source: 'default', confidence: 1 };
      scope.inputs[slot.name] = value;
    }
    scope.labels[slot.name] = labelOf(slot, task.slots[slot.name], scope);
    scope.proposed[slot.name] = (task.confirmed ?? scope.inputs)[slot.name] ?? null;
  }
  return scope;
}
