// A message that arrives while a task is waiting: a way out, a pause, or else an answer to what was asked.
import { takeChosen, takeFiles } from '../filling/form.ts';
import type { Task, Waiting } from '../state.ts';
import type { Turn } from '../turn.ts';
import { after, afterWayOut, echoesRequest, isAttempt, isOnly, isRecovery, isWayOut } from './cues.ts';
import { giveUp, giveUpFor } from './decisions.ts';
import { pickedOption } from './offers.ts';
import { takesTicket } from './requests.ts';
import { hearValue } from './values.ts';
import { hearVerdict } from './verdicts.ts';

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
  if (isWayOut(text)) return giveUp(turn, task);
  // Said of a ticket that exists, "it works now" may be the very comment or reason that is wanted.
  if (!takesTicket(skill) && !isOnly('yes', text) && isRecovery(text)) return giveUp(turn, task);
  const isTrying = waiting.for === 'confirmation' && !takesTicket(skill) && isAttempt(text);
  if (isTrying || isOnly('pauses', text)) return turn.say({ type: 'reply', text: turn.phrases.noHurry });
  const instead = afterWayOut(text);
  if (instead) return giveUpFor(turn, task, instead);

  if (waiting.for === 'confirmation') return hearVerdict(turn, task, waiting, text, seenDialog);
  const slot = skill.slots.find(({ name }) => name === waiting.slot);
  if (!slot || (tookFiles && slot.type === 'file')) return turn.stopWaiting(task);
  const picked = pickedOption(text, waiting.options);
  if (!picked) return hearValue(turn, task, slot, text, waiting.options);
  await takeChosen(turn, task, { [slot.name]: picked.value });
  turn.stopWaiting(task);
}
