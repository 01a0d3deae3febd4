import type { ChatEvent } from '../protocol/chat.ts';
import type { ModelCall } from './llm.ts';

/** Is told of work as it begins, and watches it end. There is none unless metrics are on. */
export interface Meter {
  turn(taken: Promise<ChatEvent[]>, trace: () => MeteredTrace | undefined): void;
  job(name: string, running: Promise<unknown>): void;
}

interface MeteredTrace {
  route?: { stage: string };
  modelCalls?: ModelCall[];
}
