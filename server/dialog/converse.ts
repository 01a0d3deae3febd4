// One turn, from top to bottom.
import { addToHandoff } from '../desk/handoffs.ts';
import { markDelivered, type QueuedNotice } from '../desk/notifications.ts';
import { limits } from '../protocol/basics.ts';
import type { ChatAnswer, ChatMessage } from '../protocol/requests.ts';
import { advance, type Hands } from './advance.ts';
import { buttonFor } from './buttons.ts';
import { followLanguage, type Heard, hear, hearDialog } from './hear.ts';
import { offerSkills } from './offers.ts';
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
  if (state.handoff === 'talking' && files.length === 0 && !message.choice) {
    if (await passToHandler(turn, message.text, hands)) return;
  }

  state.files = [...state.files, ...files].slice(-limits.filesInMessage);
  const wasAttending = state.attending;
  await hear(turn, message);
  const isUnplaced = turn.trace.route !== undefined && turn.trace.route.kind !== 'plan' && !wasAttending;
  if (isUnplaced && state.handoff && (await passToHandler(turn, message.text, hands))) {
    turn.say({ type: 'reply', text: turn.phrases.passedOn });
  }
  await advance(turn, hands);
  if (files.length > 0 && state.files.length > 0) offerForFiles(turn, message.text);
}

export async function takeDialogAnswer(turn: Turn, answer: ChatAnswer, hands: Hands): Promise<void> {
  turn.beginReply();
  await hearDialog(turn, answer);
  await advance(turn, hands);
}

/** News leaves any question or dialog as it stands. */
export function takeNotice(turn: Turn, { id, text, ticket, from }: QueuedNotice, { desk }: Hands): void {
  turn.changes.push(markDelivered(desk, id));
  turn.say({ type: 'notice', text, ...(ticket && { ticket }), ...(from && { from }) });
  // It never takes "it" away from a ticket that the person is talking about.
  if (turn.state.shown.length === 0) turn.state.ticket ??= ticket;
  if (from && !ticket) turn.state.handoff = 'talking';
}

async function passToHandler(turn: Turn, text: string, { desk }: Hands): Promise<boolean> {
  const change = await addToHandoff(desk, turn.actor(), { text });
  if (change) turn.changes.push(change);
  else turn.state.handoff = undefined;
  return change !== undefined;
}

function offerForFiles(turn: Turn, text: string): void {
  const takers = turn.mind.registry
    .openTo(turn.person.role)
    .filter(({ slots }) => slots.some(({ type }) => type === 'file'));
  offerSkills(
    turn,
    turn.phrases.filesUnused,
    text,
    takers.map((skill) => buttonFor(turn, skill)),
  );
}
