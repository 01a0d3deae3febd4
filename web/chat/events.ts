// What the page works out from a conversation's events.
import type { ChatEvent } from '../../server/protocol/chat.ts';

export type EventOf<Type extends ChatEvent['type']> = Extract<ChatEvent, { type: Type }>;
export type Outcome = 'confirmed' | 'cancelled' | 'replaced' | 'closed' | 'expired';

/** Events arrive by push, acknowledgement and fetch, in any order and more than once. */
export function mergeEvents(known: ChatEvent[], arrived: ChatEvent[]): ChatEvent[] {
  const bySeq = new Map([...arrived, ...known].map((event) => [event.seq, event]));
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** How far the ordered `events` run on from `seq` without a gap. */
export function unbrokenUntil(events: ChatEvent[], seq: number): number {
  return events.reduce((reached, event) => (event.seq === reached + 1 ? event.seq : reached), seq);
}

/** For each dialog that can no longer be answered, the event that ended it. */
export function dialogClosers(events: ChatEvent[]): Map<string, ChatEvent> {
  return new Map(
    events.toReversed().flatMap((event) => (event.closes ?? []).map((dialog) => [dialog, event] as const)),
  );
}

export function outcomeOf(confirmation: EventOf<'confirmation'>, closer: ChatEvent): Outcome {
  if (!('skill' in closer) || closer.skill !== confirmation.skill) return 'closed';
  if (closer.type === 'confirmation' || closer.type === 'question') return 'replaced';
  if (closer.type === 'approval_requested' || closer.status === 'ok') return 'confirmed';
  return closer.status === 'cancelled' ? 'cancelled' : 'closed';
}

/** Whether an event's buttons still apply. News does not end a turn, and only the newest question can be answered. */
export function liveness(events: ChatEvent[]): (event: ChatEvent) => boolean {
  const lastSaid = events.findLast(({ type }) => type === 'user_message')?.seq ?? 0;
  const lastOfTurn = events.findLast(({ type }) => type !== 'notice');
  return (event) => (event.type === 'question' ? event === lastOfTurn : event.seq > lastSaid);
}
