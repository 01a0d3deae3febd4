// One turn, from top to bottom.
import { markDelivered, type QueuedNotice } from '../desk/delivery/notifications.ts';
import { limits } from '../protocol/basics.ts';
import type { ChatAnswer, ChatMessage } from '../protocol/requests.ts';
import { advance, type Hands } from './advance.ts';
import { approvedTask, reportToTicket } from './approval.ts';
import { currentHandoff, hearWhileWaiting, passToHandler, showHandler, yieldToHandler } from './handoff.ts';
import { withEdits } from './hearing/edits.ts';
import { followLanguage, type Heard, hear, hearDialog } from './hearing/hear.ts';
import { offerSkills } from './hearing/offers.ts';
import { buttonFor } from './saying/buttons.ts';
import type { Turn } from './turn.ts';

/** `text` has had its secrets masked already. */
export type Incoming = ChatMessage & Heard & { masked: boolean };

export async function takeMessage(turn: Turn, message: Incoming, hands: Hands): Promise<void> {
  const { state } = turn;
  turn.beginReply();
  turn.message = message.text;
  followLanguage(turn, message);
  const files = await turn.mind.directory.files(turn.actor(), message.files ?? []);
  if (!message.text.trim() && files.length === 0) throw turn.refusal('invalid', turn.phrases.emptyMessage);

  turn.say({ type: 'user_message', id: message.id, text: message.text, ...(files.length > 0 && { files }) });
  if (message.masked) turn.say({ type: 'notice', text: turn.phrases.secretMasked });
  const handoff = await currentHandoff(turn, hands);
  if (handoff?.status === 'talking') return passToHandler(turn, handoff, hands);

  state.files = [...state.files, ...files].slice(-limits.filesInMessage);
  if (handoff) return hearWhileWaiting(turn, handoff, message, hands);
  await withEdits(turn, message.edits, () => hear(turn, message));
  await advance(turn, hands);
  // Files that came with a call for a person have gone along with it.
  if (files.length > 0 && state.files.length > 0 && !state.handoff) offerForFiles(turn, message.text);
}

export async function takeDialogAnswer(turn: Turn, answer: ChatAnswer, hands: Hands): Promise<void> {
  turn.beginReply();
  const handoff = await currentHandoff(turn, hands);
  await hearDialog(turn, answer);
  await advance(turn, hands);
  if (handoff) showHandler(turn, handoff, hands);
}

/** News leaves any question or dialog as it stands. */
export async function takeNotice(turn: Turn, notice: QueuedNotice, hands: Hands): Promise<void> {
  const { text, ticket, from, resumes } = notice;
  turn.say({ type: 'notice', text, ...(ticket && { ticket }), ...(from && { from }) });
  // It never takes "it" away from a ticket that the person is talking about.
  if (turn.state.shown.length === 0) turn.state.ticket ??= ticket;
  if (from && !ticket) yieldToHandler(turn);
  const task = resumes && ticket && (await approvedTask(resumes, ticket, hands));
  // Nothing is done in the name of someone who has left since they asked.
  if (task && turn.person.removed) {
    await reportToTicket(turn, ticket, false, hands);
  } else if (task) {
    turn.state.tasks.unshift(task);
    await hands.checkpoint();
  }
  await finishNotice(turn, notice, hands);
}

/**
 * Runs what the notice approved, and leaves the talk where it was. The notice stays queued until then, so steps that a
 * crash cut off are taken up again.
 */
export async function finishNotice(turn: Turn, notice: QueuedNotice, hands: Hands): Promise<void> {
  if (turn.state.tasks[0]?.approvedOn) {
    const { attending, ticket, shown, last, offer, outcome } = turn.state;
    await hands.keepVersions?.();
    await advance(turn, hands, { quietly: true });
    Object.assign(turn.state, { attending: attending || turn.state.attending, ticket, shown, last, offer, outcome });
  }
  turn.changes.push(markDelivered(hands.desk, notice.id));
}

function offerForFiles(turn: Turn, text: string): void {
  const takers = turn.mind.registry
    .openTo(turn.person.role)
    .filter(({ manual, slots }) => !manual && slots.some(({ type }) => type === 'file'));
  offerSkills(
    turn,
    turn.phrases.filesUnused,
    text,
    takers.map((skill) => buttonFor(turn, skill)),
  );
}
