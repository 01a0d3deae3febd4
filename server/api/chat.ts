import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';

import type { Assistant } from '../dialog/assistant.ts';
import { Refusal } from '../platform/errors.ts';
import type { ChatEvent, ChatEvents } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import { ChatAnswer, ChatMessage } from '../protocol/requests.ts';
import { overloaded, unavailable } from './errors.ts';
import { spend } from './rate-limit.ts';
import { checker } from './validate.ts';

const readMessage = checker(ChatMessage);
const readAnswer = checker(ChatAnswer);

/** Past these, a turn would wait so long that a quick "try again" is the better answer. */
export const mostTurns = { onServer: 5_000, forPerson: 100 };

/** The one way to the assistant, so that HTTP and sockets share their checks and their allowance. */
export function openChat(assistant: Pick<Assistant, 'send' | 'answer'>, messagesPerMinute: number) {
  const limiter = new RateLimiterMemory({ points: messagesPerMinute, duration: 60 });
  /** Messages that were counted on arrival, until their turn comes back on the change stream. */
  const counted = new LRUCache<string, true>({ max: 2 * mostTurns.onServer });
  const inProgress = new Set<Promise<unknown>>();
  const queueLengths = new Map<string, number>();
  let isClosing = false;

  function moveQueue(personId: string, by: number) {
    const length = (queueLengths.get(personId) ?? 0) + by;
    if (length > 0) queueLengths.set(personId, length);
    else queueLengths.delete(personId);
  }

  async function take(person: Person, allowance: string, turn: () => Promise<ChatEvent[]>): Promise<ChatEvents> {
    if (isClosing) throw unavailable();
    if (inProgress.size >= mostTurns.onServer) throw overloaded();
    if ((queueLengths.get(person.id) ?? 0) >= mostTurns.forPerson) throw stillAnswering();
    const events = spend(limiter, allowance, { en: 'messages', zh: '发送消息' }).then(turn);
    inProgress.add(events);
    moveQueue(person.id, 1);
    try {
      return { events: await events };
    } finally {
      inProgress.delete(events);
      moveQueue(person.id, -1);
    }
  }

  return {
    async send(person: Person, input: unknown) {
      const message = readMessage(input);
      return take(person, person.id, () => {
        counted.set(`${person.id} ${message.id}`, true);
        return assistant.send(person, message);
      });
    },
    /** Answers are counted apart, so someone who has typed too fast can still settle an open dialog. */
    async answer(person: Person, input: unknown) {
      const answer = readAnswer(input);
      return take(person, `${person.id} answers`, () => assistant.answer(person, answer));
    },
    /** Every server sees every turn, so one allowance covers them all without a trip to the database. */
    async sawTurn(personId: string, [first]: ChatEvent[]) {
      if (first?.type === 'user_message' && !counted.delete(`${personId} ${first.id}`)) await limiter.penalty(personId);
    },
    countInProgress: () => inProgress.size,
    isOpen: () => !isClosing,
    /** Refuses new turns, and waits for those in progress. */
    async close() {
      isClosing = true;
      await Promise.allSettled(inProgress);
    },
  };
}

export type Chat = ReturnType<typeof openChat>;

const stillAnswering = () =>
  new Refusal('unavailable', {
    en: 'Your earlier messages are still being answered. Send this one again when they are.',
    zh: '你之前的消息还在处理，请等回复后再发送这一条。',
  });
