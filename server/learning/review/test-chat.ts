// A conversation that reads the real desk and leaves nothing behind: no turn is stored, no change is committed, and no
// other system is called. It keeps no state either, so each request plays it from the start.
import { randomUUID } from 'node:crypto';
import { takeDialogAnswer, takeMessage } from '../../dialog/converse.ts';
import type { Hands } from '../../dialog/hands.ts';
import { type DialogState, dialogOf, emptyState } from '../../dialog/state.ts';
import { Turn } from '../../dialog/turn.ts';
import type { Understanding } from '../../dialog/understanding.ts';
import { rehearsal } from '../../executor/outside.ts';
import { maskSecrets } from '../../language/secrets.ts';
import type { Person } from '../../protocol/people.ts';
import type { TestChat, TestMove } from '../../protocol/review.ts';
import { deskDirectory } from '../../tools/directory.ts';
import { tools } from '../../tools/tools.ts';
import type { ReviewContext } from './inspect.ts';

/** Below the number of any real ticket. */
const sampleNumber = 1000;

export function openTestChat(context: ReviewContext, { registry, router }: Understanding, person: Person) {
  const desk = { ...context.desk, sampleNumber };
  const mind = { registry, router, directory: deskDirectory(desk), timeZone: desk.timeZone };
  const log = context.log.child({ test: true }, { level: 'silent' });
  let state: DialogState = emptyState();
  let seq = 0;

  return async function play(move: TestMove): Promise<TestChat['turns'][number] & Pick<Turn, 'runs'>> {
    const turn = new Turn(mind, person, state, desk.clock());
    const held: string[] = [];
    const hands: Hands = {
      ...{ desk, tools, log, outside: rehearsal() },
      transcript: async () => [],
      checkpoint: async () => void turn.changes.splice(0),
      async intercept({ name, tool }, proceed) {
        const outcome = await proceed();
        if (tool.effect !== 'read') held.push(name);
        return outcome;
      },
    };
    const dialog = dialogOf(state.tasks[0]);
    if ('text' in move) {
      await takeMessage(turn, { ...move, ...maskSecrets(move.text), id: randomUUID(), seenDialog: dialog }, hands);
    } else if (dialog) {
      await takeDialogAnswer(turn, { dialog, answer: move.answer }, hands);
    }
    state = turn.state;
    const at = turn.now.toISOString();
    return { events: turn.events.map((event) => ({ seq: ++seq, at, ...event })), held, runs: turn.runs };
  };
}
