import type { Desk } from '../desk/desk.ts';
import type { Workbench } from '../executor/workbench.ts';
import type { Logger } from '../platform/log.ts';
import { plannerOf } from '../router/llm/next-move.ts';
import type { ToolContext } from '../tools/tool.ts';
import type { Task } from './state.ts';
import type { Turn } from './turn.ts';

/** All that it takes to act on a message. */
export interface Hands extends Pick<Workbench, 'tools' | 'outside' | 'intercept'> {
  desk: Desk;
  log: Logger;
  transcript: ToolContext['transcript'];
  /** Commits what the turn holds so far. */
  checkpoint(): Promise<void>;
  /** Brings back the versions that the turn's tasks began on. */
  keepVersions?(): Promise<void>;
}

export function workbenchFor(turn: Turn, task: Task, hands: Hands): Workbench {
  const { desk, tools, outside, intercept, transcript } = hands;
  const { ask, secrecy, mind } = turn;
  return {
    tools,
    outside,
    intercept,
    secrecy,
    skills: mind.registry,
    planner: ask && plannerOf(ask, turn.readingContext),
    // The task's slots are read after this is made.
    context: () => ({ desk, actor: turn.actor(task), transcript, ask }),
    stage({ change }) {
      if (change) turn.changes.push(change);
    },
    async settle() {
      if (turn.changes.length === 0) return;
      task.wrote = true;
      await hands.checkpoint();
    },
  };
}
