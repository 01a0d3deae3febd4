// The first half of a turn: what does this message mean here? It leaves tasks for `advance` to carry out.
import { detectLanguage } from '../../language/detect.ts';
import { fold } from '../../language/fold.ts';
import type { ChatAnswer, ChatMessage } from '../../protocol/requests.ts';
import { takeChosen } from '../filling/form.ts';
import { dialogOf } from '../state.ts';
import type { Turn } from '../turn.ts';
import { hearAnswer } from './answers.ts';
import { hearCommand, readCommand } from './commands.ts';
import { countWords, isOnly } from './cues.ts';
import { confirm, giveUp } from './decisions.ts';
import { hearFeedback } from './feedback.ts';
import { followUp } from './follow-ups.ts';
import { pickedOffer } from './offers.ts';
import { answerUnplaced, chat, declineUndo, hearChoice, routeRequest, startRequests } from './requests.ts';

export interface Heard extends Pick<ChatMessage, 'text' | 'choice'> {
  /** The dialog that was open when the message arrived. */
  seenDialog?: string;
}

export async function hear(turn: Turn, { text, choice, seenDialog }: Heard): Promise<void> {
  const chosen = choice ?? pickedOffer(turn, text);
  if (chosen) return hearChoice(turn, chosen, text);
  if ((await hearCommand(turn, text)) || (await hearFeedback(turn, text))) return;

  const [task] = turn.state.tasks;
  if (task?.waiting && turn.state.attending) return hearAnswer(turn, task, task.waiting, text, seenDialog);
  if (task && dialogOf(task)) {
    // The talk has moved on since that dialog, so a yes only brings it back into view.
    if (isOnly('yes', text)) return turn.stopWaiting(task);
    if (isOnly('dismissals', text)) return giveUp(turn, task);
  }

  if (!text.trim() || chat(turn, text) || (await followUp(turn, text))) return;

  // The router would take it for some other act on that ticket.
  if (turn.state.last?.wroteOn && isOnly('undos', text)) return declineUndo(turn);

  const found = await routeRequest(turn, text);
  if (found.kind === 'plan') startRequests(turn, found.requests, text);
  else answerUnplaced(turn, found, text);
}

/** A dialog's own buttons. */
export async function hearDialog(turn: Turn, { dialog, answer, slots }: ChatAnswer): Promise<void> {
  const { state } = turn;
  const task = state.tasks.find((each) => dialogOf(each) === dialog);
  if (!task) throw turn.refusal('not_found', turn.phrases.dialogClosed);
  state.tasks = [task, ...state.tasks.filter((other) => other !== task)];
  state.attending = false;
  if (answer === 'cancel') return giveUp(turn, task);
  confirm(turn, task);
  await takeChosen(turn, task, slots);
}

/** Replies follow the language of the message. "Salesforce", as the answer to a question in Chinese, changes nothing. */
export function followLanguage(turn: Turn, { text, choice }: Heard): void {
  const command = readCommand(text);
  const said = command?.words ?? text;
  const spoken = choice ? undefined : detectLanguage(said);
  const isJustAName = (command || turn.state.attending) && spoken === 'en' && countWords(fold(said.slice(0, 200))) <= 3;
  if (spoken && !isJustAName) turn.state.language = spoken;
}
