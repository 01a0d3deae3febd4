import { createContext, use } from 'react';
import type { Choice } from '../../server/protocol/chat.ts';
import type { ChatAnswer } from '../../server/protocol/requests.ts';

/** What the buttons inside the transcript can do. */
export interface Controls {
  choose(choice: Choice): void;
  answer(answer: ChatAnswer): Promise<void>;
  attach(files: File[]): void;
}

export const ControlsContext = createContext<Controls | null>(null);

export function useControls() {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('There are no controls outside the chat page.');
  return controls;
}
