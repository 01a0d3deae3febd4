// What a person can decide about a task: to go ahead, to give it up, or to give it up for another.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Route } from '../../router/types.ts';
import { drop } from '../saying/endings.ts';
import { dialogOf, type Task, valuesOf } from '../state.ts';
import type { Turn } from '../turn.ts';
import { firstSkill, route, startRequests, takesTicket } from './requests.ts';

/** A yes covers the values that the dialog showed, with the person's own edits, once. */
export function confirm(turn: Turn, task: Task): void {
  task.confirmed = valuesOf(task.slots);
  turn.answered.push(dialogOf(task) ?? '');
  turn.stopWaiting(task);
}

export function giveUp(turn: Turn, task: Task): void {
  const dialog = dialogOf(task);
  if (dialog) turn.answered.push(dialog);
  drop(turn, task);
}

export async function giveUpFor(turn: Turn, task: Task, text: string): Promise<void> {
  giveUp(turn, task);
  const found = await route(turn, text, false);
  // "Never mind, it works now" gives a reason, and asks for nothing.
  if (found.kind === 'plan' && found.sure && standsAlone(turn, found, text)) startRequests(turn, found.requests, text);
}

export function standsAlone(turn: Turn, found: Route & { kind: 'plan' }, text: string): boolean {
  const skill = firstSkill(turn, found);
  return !takesTicket(skill) || skill.readOnly || findTicketKeys(text).length > 0;
}
