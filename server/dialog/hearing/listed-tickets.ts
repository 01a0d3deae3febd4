// One act on several tickets: "close IT-1042 and IT-977".
import { randomUUID } from 'node:crypto';
import { fold } from '../../language/fold.ts';
import { exactly } from '../../language/match.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { words } from '../../language/words.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Request } from '../../router/types.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { wordsBesideValues } from './cues.ts';

const and = exactly(words('ands'));
/** A conversation holds only a few requests at once. With more, the person is asked which. */
const mostListed = 6;

/** Each ticket gets a dialog of its own, so a skill that writes unasked takes only one. */
const ticketSlotOf = ({ slots, readOnly, confirm }: Skill) =>
  readOnly || confirm ? slots.find(({ type, required }) => type === 'ticket' && required) : undefined;

/** The router takes the "IT-977" after "and" for a request to see that ticket. */
export function withListsWhole(turn: Turn, requests: Request[], quote: string): Request[] {
  const [first, ...others] = requests;
  if (!first || !ticketSlotOf(turn.skill(first.skill)) || listedKeys(quote).length === 0) return requests;
  const isBare = ({ skill, text }: Request) => wordsBesideValues(text, turn.skill(skill), turn.readingContext) === 0;
  return others.length > 0 && others.every(isBare) ? [{ ...first, text: quote }] : requests;
}

/** A task for each ticket that its words list, or else the task itself. */
export function forEachListed(skill: Skill, task: Task): Task[] {
  const slot = ticketSlotOf(skill);
  const keys = slot ? listedKeys(task.unread ?? '') : [];
  if (!slot || keys.length === 0 || keys.length > mostListed) return [task];
  return keys.map((value) => ({
    ...structuredClone(task),
    id: randomUUID(),
    slots: { [slot.name]: { value, source: 'message', confidence: 1 } },
  }));
}

/** All the keys of a text, if they stand together in a list that ends with "and". "IT-1042, IT-977" may be a correction. */
function listedKeys(text: string): string[] {
  const keys = findTicketKeys(text);
  const gaps = keys.slice(1).map(({ start }, index) => fold(text.slice(keys[index]?.end, start)).trim());
  const isList = and.test(gaps.at(-1) ?? '') && gaps.every((gap) => gap === ',' || and.test(gap));
  return isList ? [...new Set(keys.map(({ key }) => key))] : [];
}
