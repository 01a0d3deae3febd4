// A message that arrives while a question is open: its answer, a question about it, or something new.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Route } from '../../router/types.ts';
import type { Option } from '../../tools/directory.ts';
import { settle, takeChosen, takeReadings } from '../filling/form.ts';
import { resolve } from '../filling/resolve.ts';
import { waysOut } from '../saying/buttons.ts';
import { ask } from '../saying/prompts.ts';
import { isDictated } from '../slots/message.ts';
import { readAnswer, readSlots } from '../slots/read.ts';
import type { Reading } from '../slots/reading.ts';
import { dialogOf, type Filled, type Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { correctionsIn, correctNamedField } from './corrections.ts';
import { after, givesReason, isOnly, isQuestion, wordsBesideValues } from './cues.ts';
import { meansTheDraft } from './details.ts';
import { firstSkill, route, startRequests, takesTicket } from './requests.ts';

export async function hearValue(turn: Turn, task: Task, slot: Slot, text: string, options: Option[]) {
  const skill = turn.skill(task.skill);
  const { phrases, language } = turn;
  const [isYes, isNo] = [isOnly('yes', text), isOnly('no', text)];
  const [only] = options;
  if (slot.type === 'boolean' ? isYes || isNo : isYes && only && options.length === 1) {
    await takeChosen(turn, task, { [slot.name]: slot.type === 'boolean' ? isYes : (only?.value ?? '') });
    return turn.stopWaiting(task);
  }
  const [, interrupted] = turn.state.tasks;
  // A yes answers no "which ticket?", so it was meant for the dialog underneath, which is shown again.
  if (isYes && slot.type === 'ticket' && interrupted && dialogOf(interrupted)) {
    turn.abandon(task);
    return turn.stopWaiting(interrupted);
  }
  if (isOnly('whys', text)) return ask(turn, task, slot, slot.why?.[language] ?? phrases.whyAsk(skill.title[language]));
  if (isNo || isOnly('skips', text)) {
    if (slot.required) return ask(turn, task, slot, phrases.cannotSkip);
    task.skipped.push(slot.name);
    delete task.doubts[slot.name];
    return turn.stopWaiting(task);
  }

  if (await correctNamedField(turn, skill, task, text, slot)) return turn.stopWaiting(task);
  if (await takeSetting(turn, skill, task, slot, text)) return turn.stopWaiting(task);
  const isChatter = isYes || isOnly('greetings', text) || isOnly('thanks', text) || !hasWords(text);
  const reading = isChatter ? undefined : readAnswer(skill, slot, text, turn.readingContext);
  const corrections = Object.entries(correctionsIn(turn, skill, task, text, slot));
  if (corrections.length > 0) {
    await takeReadings(turn, task, Object.fromEntries(corrections));
    return turn.stopWaiting(task);
  }
  if (!isChatter && wordsBesideValues(text, skill, turn.readingContext) > 0) {
    const found = await route(turn, text, false);
    if (found.kind === 'plan' && changesSubject(turn, task, slot, found, text, reading))
      return startRequests(turn, found.requests, text);
  }

  const others = otherValues(turn, skill, task, slot, text);
  if (!reading && Object.keys(others).length === 0) {
    return ask(turn, task, slot, phrases.notCaught, turn.miss() ? waysOut(turn, 'handoff') : undefined);
  }
  await takeReadings(turn, task, others);
  if (reading) settle(task, slot, await resolve(turn, skill, slot, reading, options));
  turn.stopWaiting(task);
}

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Asked for free text, a bare key or switch, such as "IT-977" or "internal", says where that text is to go. */
async function takeSetting(turn: Turn, skill: Skill, task: Task, asked: Slot, text: string): Promise<boolean> {
  if (asked.type !== 'text' || wordsBesideValues(text, skill, turn.readingContext) > 0) return false;
  const settings = skill.slots.flatMap((slot) => {
    if (slot.type !== 'ticket' && slot.type !== 'boolean') return [];
    const reading = readAnswer(skill, slot, text, turn.readingContext);
    const held = task.slots[slot.name];
    const isSettled = held?.source === 'message' || held?.source === 'choice';
    return reading?.kind === 'value' && (!isSettled || held.value === reading.value) ? [[slot.name, reading]] : [];
  });
  await takeReadings(turn, task, Object.fromEntries(settings));
  return settings.length > 0;
}

/** What an answer says about slots that were not asked for. It never replaces what the person said before. */
function otherValues(turn: Turn, skill: Skill, task: Task, asked: Slot, text: string) {
  // When the request said nothing yet ("I want to report a fault"), its first answer is the request.
  const known = skill.slots.flatMap(({ name, required }) => (required && task.slots[name]) || []);
  const isSideText = asked.type === 'text' && asked.vocabulary?.take !== 'message';
  const isOpening = isSideText ? known.length === 0 : !known.some(isSaid);
  const readings = readSlots(skill, text, turn.readingContext);
  const mayFill = (slot: Slot) => {
    const [reading, held] = [readings[slot.name], task.slots[slot.name]];
    if (slot === asked || !reading || reading.kind === 'pointer') return false;
    if (isOpening) return !isSaid(held) || slot.type === 'text';
    // Free text mentions all sorts of things in passing, so it only spares a further question.
    if (asked.type === 'text' || slot.type === 'text') return slot.required && !held;
    return isStated(reading) && !isSaid(held);
  };
  return Object.fromEntries(skill.slots.filter(mayFill).map(({ name }) => [name, readings[name] as Reading]));
}

const isSaid = (filled?: Filled) => filled !== undefined && !['inferred', 'model', 'default'].includes(filled.source);
const isStated = (reading: Reading) => reading.kind !== 'value' || reading.stated;

/** Almost anything is a valid reason or comment, so only a clear request of its own takes an answer's place. */
function changesSubject(
  turn: Turn,
  task: Task,
  asked: Slot,
  found: Route & { kind: 'plan' },
  text: string,
  answer?: Reading,
): boolean {
  const skill = firstSkill(turn, found);
  const namesTicket = takesTicket(skill) && findTicketKeys(text).length > 0;
  if (skill.name === task.skill) {
    return (
      found.stage === 'rules' &&
      namesTicket &&
      skill.slots.some(({ type, name }) => type === 'ticket' && task.slots[name])
    );
  }
  if (!answer) return found.sure || !meansTheDraft(turn, task, skill, text);
  if (!found.sure) return false;
  if (skill.serves === 'handoff' || after('asides', text) !== undefined) return true;
  if (asked.type === 'text' && givesReason(text)) return false;
  if (namesTicket) return true;
  // A message for someone else may well be a question or an order, and its dialog will show it before it goes.
  if (isDictated(asked) && turn.skill(task.skill).confirm) return false;
  return found.stage === 'rules' || (skill.readOnly && isQuestion(text));
}
