import { RateLimiterMemory } from 'rate-limiter-flexible';

import type { Assistant } from '../dialog/assistant.ts';
import type { ChatEvent, ChatEvents } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import { ChatAnswer, ChatMessage } from '../protocol/requests.ts';
import { unavailable } from './errors.ts';
import { spend } from './rate-limit.ts';
import { checker } from './validate.ts';

const readMessage = checker(ChatMessage);
const readAnswer = checker(ChatAnswer);

/** Past this, a turn would wait so long that a quick "try again" is the better answer. */
const mostTurnsInProgress = 5_000;

/** The one way to the assistant, so that HTTP and sockets share their checks and their allowance. */
export function openChat(assistant: Assistant, messagesPerMinute: number) {
  const limiter = new RateLimiterMemory({ points: messagesPerMinute, duration: 60 });
  const inProgress = new Set<Promise<unknown>>();
  let isClosing = false;

  async function take(allowance: string, turn: () => Promise<ChatEvent[]>): Promise<ChatEvents> {
    if (isClosing || inProgress.size >= mostTurnsInProgress) throw unavailable();
    const events = spend(limiter, allowance, { en: 'messages', zh: '发送消息' }).then(turn);
    inProgress.add(events);
    return { events: await events.finally(() => inProgress.delete(events)) };
  }

  return {
    async send(person: Person, input: unknown) {
      const message = readMessage(input);
      return take(person.id, () => assistant.send(person, message));
    },
    /** Answers are counted apart, so someone who has typed too fast can still settle an open dialog. */
    async answer(person: Person, input: unknown) {
      const answer = readAnswer(input);
      return take(`${person.id} answers`, () => assistant.answer(person, answer));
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
