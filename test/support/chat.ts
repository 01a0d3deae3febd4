import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import type { Actor } from '../../server/desk/change.ts';
import type { Assistant } from '../../server/dialog/assistant.ts';
import type { ChatEvent, Slots } from '../../server/protocol/chat.ts';

/** One person's side of a conversation. Each call gives what the assistant said. */
export function chatOf(assistant: Assistant, { person }: Actor) {
  const replies = (events: ChatEvent[]) => events.filter(({ type }) => type !== 'user_message');
  return {
    say: async (text: string, id: string = randomUUID()) => replies(await assistant.send(person, { id, text })),
    press: async (skill: string, slots?: Slots) =>
      replies(await assistant.send(person, { id: randomUUID(), text: skill, choice: { skill, slots } })),
    confirm: (dialog: string, slots?: Slots) => assistant.answer(person, { dialog, answer: 'confirm', slots }),
    cancel: (dialog: string) => assistant.answer(person, { dialog, answer: 'cancel' }),
  };
}

/** Call it outside any test. It gives a writer of scratch folders, which go when the test file ends. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), 'deskhand-packs-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return (files: Record<string, string | Buffer>) => {
    const folder = join(root, randomUUID());
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  };
}
