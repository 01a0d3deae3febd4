// A conversation while a person has been asked for. The desk knows how that stands; the state only remembers to ask.
import { addLines, leaveHandoff } from '../desk/handoffs/asking.ts';
import type { HandoffHead } from '../desk/handoffs/records.ts';
import { openHandoffOf } from '../desk/handoffs/store.ts';
import type { EventBody } from '../protocol/chat.ts';
import type { Line } from '../protocol/handoffs.ts';
import { advance, type Hands } from './advance.ts';
import { isOnly } from './hearing/cues.ts';
import { type Heard, hear } from './hearing/hear.ts';
import { topicMilliseconds } from './state.ts';
import type { Turn } from './turn.ts';

export async function currentHandoff({ state, person }: Turn, { desk }: Hands): Promise<HandoffHead | null> {
  const handoff = state.handoff ? await openHandoffOf(desk, person.id) : null;
  if (!handoff) state.handoff = undefined;
  return handoff;
}

/** From here on, a "yes" is meant for the handler, and must not answer what the assistant asked before. */
export function yieldToHandler({ state }: Turn): void {
  Object.assign(state, { attending: false, offer: undefined });
}

/** A handler has joined, so the assistant says nothing. */
export function passToHandler(turn: Turn, handoff: HandoffHead, { desk }: Hands): void {
  yieldToHandler(turn);
  const needsAnswer = !isOnly('thanks', turn.message) && !isOnly('yes', turn.message);
  turn.changes.push(addLines(desk, handoff, { lines: linesSaid(turn), needsAnswer }));
}

/** Nobody has joined yet. The assistant works on, and whatever it cannot use is left for the handler. */
export async function hearWhileWaiting(turn: Turn, handoff: HandoffHead, message: Heard, hands: Hands): Promise<void> {
  const { state, events, phrases } = turn;
  if (isLeaving(turn, message)) {
    turn.changes.push(await leaveHandoff(hands.desk, turn.actor()));
    state.handoff = undefined;
    return turn.say({ type: 'reply', text: phrases.leftQueue });
  }

  const [said, wasAttending] = [events.length, state.attending];
  const ownLines = linesSaid(turn);
  await hear(turn, message);
  const isUnplaced = !message.text.trim() || (turn.trace.route && turn.trace.route.kind !== 'plan');
  if (isUnplaced && !wasAttending && state.tasks.every(({ waiting }) => waiting)) {
    events.length = said;
    Object.assign(state, { offer: undefined, misses: 0, files: [] });
    turn.changes.push(addLines(hands.desk, handoff, { lines: ownLines, reason: message.text }));
    return turn.say({ type: 'reply', text: phrases.passedOn });
  }
  await advance(turn, hands);
  showHandler(turn, handoff, hands, ownLines);
}

/** So that the handler does not do again what the assistant has done meanwhile. */
export function showHandler(turn: Turn, handoff: HandoffHead, { desk }: Hands, ownLines: Line[] = []): void {
  const answers = linesSaid(turn).filter(({ from }) => from === 'assistant');
  turn.changes.push(addLines(desk, handoff, { lines: [...ownLines, ...answers] }));
}

/** An open question takes "never mind" for itself, and "cancel it" may mean the ticket just spoken of. */
const isLeaving = ({ state }: Turn, { text, choice }: Heard) =>
  !choice && !state.attending && (isOnly('dismissals', text) || (!state.ticket && isOnly('aborts', text)));

/** The conversation in progress: back to the last pause in the person's own words that let a topic expire. */
export function transcriptOf(turn: Turn, earlier: (EventBody & { at: string })[]): Line[] {
  const lines = [...earlier.flatMap((event) => lineOf(event, event.at)), ...linesSaid(turn)];
  const own = lines.filter(({ from }) => from === 'person');
  const first = own.findLast((line, place) => {
    const before = own[place - 1];
    return !before || Date.parse(line.at) - Date.parse(before.at) >= topicMilliseconds;
  });
  return first ? lines.slice(lines.indexOf(first)) : [];
}

const linesSaid = ({ events, now }: Turn) => events.flatMap((event) => lineOf(event, now.toISOString()));

/** News from the desk is no part of a conversation. */
function lineOf(event: EventBody, at: string): Line[] {
  const text = event.headline ?? event.text;
  if (event.type === 'user_message') return [{ from: 'person', text, at, ...(event.files && { files: event.files }) }];
  if (event.type !== 'notice') return [{ from: 'assistant', text, at }];
  return event.from && !event.ticket ? [{ from: 'handler', name: event.from.name, text, at }] : [];
}
