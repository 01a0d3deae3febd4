// A message that arrives while a task is waiting: an answer, a correction, a way out, or something new.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Route } from '../../router/types.ts';
import { settle, takeChosen, takeFiles, takeReadings } from '../filling/form.ts';
import { checked, resolve } from '../filling/resolve.ts';
import { waysOut } from '../saying/buttons.ts';
import { drop } from '../saying/endings.ts';
import { ask } from '../saying/prompts.ts';
import { readAnswer, readSlots } from '../slots/read.ts';
import type { Reading } from '../slots/reading.ts';
import { dialogOf, type Filled, type Task, valuesOf, type Waiting } from '../state.ts';
import type { Turn } from '../turn.ts';
import { correctionsIn, correctNamedField, correctTask, followUp } from './corrections.ts';
import { after, afterClause, echoesRequest, isOnly, isQuestion, wordsBesideValues } from './cues.ts';
import { pickedOption } from './offers.ts';
import { answerUnplaced, route, startRequests } from './requests.ts';

/** `seenDialog` is the dialog that was open when the message arrived. */
export async function hearAnswer(turn: Turn, task: Task, waiting: Waiting, text: string, seenDialog?: string) {
  const skill = turn.skill(task.skill);
  const tookFiles = takeFiles(turn, task);
  if (tookFiles) turn.stopWaiting(task);
  if (!text.trim() || (tookFiles && waiting.for === 'confirmation')) return;

  // "Cancel" is both a way out and the name of an act, so that skill's dialog needs a plain yes or no.
  if (waiting.for === 'confirmation' && echoesRequest(text, skill) && after('yes', text) === undefined) {
    return turn.say({ type: 'reply', text: turn.phrases.sentences([waiting.question, turn.phrases.yesOrNo]) });
  }
  if (isOnly('dismissals', text) || isOnly('aborts', text)) return giveUp(turn, task);
  const instead = afterClause('dismissals', text) ?? afterClause('aborts', text);
  if (instead) return giveUpFor(turn, task, instead);

  if (waiting.for === 'confirmation') return hearVerdict(turn, skill, task, text, seenDialog);
  const slot = skill.slots.find(({ name }) => name === waiting.slot);
  if (!slot || (tookFiles && slot.type === 'file')) return turn.stopWaiting(task);
  const picked = pickedOption(text, waiting.options);
  if (!picked) return hearValue(turn, skill, task, slot, text, waiting);
  await takeChosen(turn, task, { [slot.name]: picked.value });
  turn.stopWaiting(task);
}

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

async function giveUpFor(turn: Turn, task: Task, text: string): Promise<void> {
  giveUp(turn, task);
  const found = await route(turn, text, false);
  // "Never mind, it works now" gives a reason, and asks for nothing.
  if (found.kind === 'plan' && found.sure && standsAlone(turn, found, text)) startRequests(turn, found.requests, text);
}

const takesTicket = (skill: Skill) => skill.slots.some(({ type, required }) => type === 'ticket' && required);

function standsAlone(turn: Turn, { requests }: Route & { kind: 'plan' }, text: string): boolean {
  const skill = turn.skill(requests[0]?.skill ?? '');
  return !takesTicket(skill) || skill.readOnly || findTicketKeys(text).length > 0;
}

async function hearVerdict(turn: Turn, skill: Skill, task: Task, text: string, seenDialog?: string): Promise<void> {
  const afterYes = after('yes', text);
  if (isOnly('yes', text) || (afterYes !== undefined && echoesRequest(afterYes, skill))) {
    // A yes typed before this dialog appeared was not meant for it, so the dialog is shown again.
    return seenDialog === dialogOf(task) ? confirm(turn, task) : turn.stopWaiting(task);
  }
  if (isOnly('no', text)) return giveUp(turn, task);
  if (isOnly('whys', text)) {
    return turn.say({ type: 'reply', text: turn.phrases.sentences([turn.phrases.whyConfirm, turn.phrases.yesOrNo]) });
  }

  const addition = after('additions', text);
  const story = skill.slots.find(
    ({ type, required, vocabulary }) => type === 'text' && required && !vocabulary?.values,
  );
  if (addition && story && findTicketKeys(text).length === 0) {
    const value = `${task.slots[story.name]?.value}\n${addition}`;
    settle(task, story, checked(story, { value, source: 'message', confidence: 1 }));
    return turn.stopWaiting(task);
  }

  const said = afterClause('yes', text) ?? text;
  // Just after an interruption, "only urgent ones" is about what interrupted.
  if (task.interruptions > 0 && after('corrections', said) === undefined && (await followUp(turn, said))) return;
  if (await correctTask(turn, skill, task, said)) return turn.stopWaiting(task);
  const afterNo = afterClause('no', text);
  if (afterNo) return giveUpFor(turn, task, afterNo);

  const found = await route(turn, said, turn.state.ticket !== undefined);
  if (found.kind === 'plan' && wordsBesideValues(said, skill, turn.readingContext) > 0) {
    return startRequests(turn, found.requests, text);
  }
  if (found.kind === 'unsure') return answerUnplaced(turn, found, text);
  const words = turn.phrases.sentences([isOnly('thanks', text) || turn.phrases.notCaught, turn.phrases.yesOrNo]);
  turn.say({ type: 'reply', text: words, ...(turn.miss() && { actions: waysOut(turn, 'handoff') }) });
}

async function hearValue(
  turn: Turn,
  skill: Skill,
  task: Task,
  slot: Slot,
  text: string,
  waiting: Waiting & { for: 'slot' },
) {
  const { phrases, language } = turn;
  const [isYes, isNo] = [isOnly('yes', text), isOnly('no', text)];
  const [only] = waiting.options;
  if (slot.type === 'boolean' ? isYes || isNo : isYes && only && waiting.options.length === 1) {
    await takeChosen(turn, task, { [slot.name]: slot.type === 'boolean' ? isYes : (only?.value ?? '') });
    return turn.stopWaiting(task);
  }
  if (isOnly('whys', text)) return ask(turn, task, slot, slot.why?.[language] ?? phrases.whyAsk(skill.title[language]));
  if (isNo || isOnly('skips', text)) {
    if (slot.required) return ask(turn, task, slot, phrases.cannotSkip);
    task.skipped.push(slot.name);
    delete task.doubts[slot.name];
    return turn.stopWaiting(task);
  }

  if (await correctNamedField(turn, skill, task, text, slot)) return turn.stopWaiting(task);
  const isChatter = isYes || isOnly('greetings', text) || isOnly('thanks', text);
  const reading = isChatter ? undefined : readAnswer(skill, slot, text, turn.readingContext);
  const corrections = Object.entries(correctionsIn(turn, skill, task, text, slot));
  if (corrections.length > 0) {
    await takeReadings(turn, task, Object.fromEntries(corrections));
    return turn.stopWaiting(task);
  }
  if (wordsBesideValues(text, skill, turn.readingContext) > 0) {
    const found = await route(turn, text, false);
    if (found.kind === 'plan' && changesSubject(turn, task, found, text, reading))
      return startRequests(turn, found.requests, text);
  }

  const others = otherValues(turn, skill, task, slot, text);
  if (!reading && Object.keys(others).length === 0) {
    return ask(turn, task, slot, phrases.notCaught, turn.miss() ? waysOut(turn, 'handoff') : undefined);
  }
  await takeReadings(turn, task, others);
  if (reading) settle(task, slot, await resolve(turn, skill, slot, reading, waiting.options));
  turn.stopWaiting(task);
}

/** What an answer says about slots that were not asked for. It never replaces what the person said before. */
function otherValues(turn: Turn, skill: Skill, task: Task, asked: Slot, text: string) {
  // When the request said nothing yet ("I want to report a fault"), its first answer is the request.
  const isOpening = !skill.slots.some(({ name, required }) => required && isSaid(task.slots[name]));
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
  found: Route & { kind: 'plan' },
  text: string,
  answer?: Reading,
): boolean {
  const skill = turn.skill(found.requests[0]?.skill ?? '');
  const namesTicket = takesTicket(skill) && findTicketKeys(text).length > 0;
  if (skill.name === task.skill) {
    return (
      found.stage === 'rules' &&
      namesTicket &&
      skill.slots.some(({ type, name }) => type === 'ticket' && task.slots[name])
    );
  }
  if (!answer) return true;
  const isClear = found.stage === 'rules' || skill.serves === 'handoff' || namesTicket;
  return found.sure && (isClear || (skill.readOnly && isQuestion(text)) || after('asides', text) !== undefined);
}
