// What a language model chose or filled in, or a remark only implied. It may be shown, but nothing is written on it until the person says yes.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import { asksFor, isDictated } from '../slots/message.ts';
import type { Reading } from '../slots/reading.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { checked, isFilled, resolve } from './resolve.ts';

/** Fills the slots that the person's words left open, or only hinted at. */
export async function takeGuesses(turn: Turn, skill: Skill, task: Task): Promise<void> {
  for (const slot of skill.slots) {
    const [value, held, doubt] = [task.guess?.slots[slot.name], task.slots[slot.name], task.doubts[slot.name]];
    // Text that was read locally stays whole, since a model's shorter cut could lose what mattered.
    const isStated = held ? held.source !== 'inferred' || slot.type === 'text' : doubt?.notFound || doubt?.unusable;
    // A model says "false" of any switch that went unmentioned, which must not undo a default that is worked out.
    const usual = slot.type === 'boolean' && typeof slot.default === 'string' ? false : slot.default;
    if (value === undefined || isStated || value === (held?.value ?? usual)) continue;

    const reading: Reading =
      slot.type === 'person'
        ? { kind: 'name', name: String(value) }
        : { kind: 'value', value, stated: false, confidence: 0.5 };
    const resolution = await resolve(turn, skill, slot, reading);
    if (!isFilled(resolution)) continue;
    task.slots[slot.name] = { ...resolution, source: 'model', confidence: 0.5 };
    delete task.doubts[slot.name];
  }
}

/** "It also smells of burning" names no ticket and asks for nothing. All of it is the text to pass on, if any is. */
export function takeRemark(skill: Skill, task: Task, text: string): void {
  const slot = skill.slots.find(isDictated);
  if (!slot || skill.confirm || !text || task.slots[slot.name]?.source === 'choice') return;
  if (asksFor(skill, text) || findTicketKeys(task.quote).length > 0 || task.quote.startsWith('/')) return;
  const remark = checked(slot, { value: text.trim(), source: 'inferred', confidence: 0.5 });
  if (isFilled(remark)) task.slots[slot.name] = remark;
}

export const writesOnGuess = (skill: Skill, { guess, slots, isRedo }: Task) =>
  !skill.readOnly &&
  (isRedo ||
    guess?.chose ||
    Object.values(slots).some(({ source }) => source === 'model') ||
    skill.slots.some((slot) => isDictated(slot) && slots[slot.name]?.source === 'inferred'));

export const hasGuessedTicket = (skill: Skill, { slots, confirmed }: Task) =>
  !confirmed && skill.slots.some(({ type, name }) => type === 'ticket' && slots[name]?.source === 'model');
