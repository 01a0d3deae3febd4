// What a conversation remembers between turns. It is stored with every turn, so it is plain data of bounded size.
import type { Language, Timestamp } from '../protocol/basics.ts';
import type { Choice, ConversationOutcome, Slots, SlotValue } from '../protocol/chat.ts';
import type { ChatLine, FileRef } from '../protocol/tickets.ts';
import type { Guess } from '../router/types.ts';
import type { Option } from '../tools/directory.ts';

/** How long a question, a confirmation or a topic stays open. */
export const topicMilliseconds = 30 * 60_000;

export interface Filled {
  value: SlotValue;
  source: 'message' | 'inferred' | 'choice' | 'conversation' | 'lookup' | 'model' | 'default';
  confidence: number;
  /** How it reads, where the value does not say: a person's name, or the names of files. */
  label?: string;
}

/** The message spoke of a slot, but did not settle it. */
export interface Doubt {
  options: Option[];
  notFound?: string;
  unusable?: string;
}

export type Waiting = { expiresAt: Timestamp } & (
  | { for: 'slot'; slot: string; options: Option[] }
  /** `alternatives` are the labels of the dialog's buttons that do something else in its place. */
  | { for: 'confirmation'; dialog: string; question: string; alternatives: string[] }
);

/** One request, from the words that asked for it to its result. */
export interface Task {
  id: string;
  skill: string;
  version: string;
  /** The versions that it began with of the skills that it calls, at any depth. */
  callees?: Record<string, string>;
  quote: string;
  /** Its part of the message. That is read only when its turn comes, so that it can use an earlier result. */
  unread?: string;
  /** The first of the requests that came in the same message. */
  follows?: string;
  guess?: Guess;
  slots: Record<string, Filled>;
  doubts: Record<string, Doubt>;
  skipped: string[];
  waiting?: Waiting;
  /** The values as the dialog showed them. Set once the person has said yes. */
  confirmed?: Slots;
  /** The latest turns that were about this task, for the ticket that it may file. */
  lines?: ChatLine[];
  interruptions: number;
  /** Some of its steps are committed, so it must never start again. */
  wrote?: true;
  /** It is a fallback, or follows one in its message, so it gets none: a plan is changed only once. */
  isFallback?: true;
  /** The request that failed before this fallback, which took over its words and so its sensitive values. */
  insteadOf?: { skill: string; values: Slots };
  /** The skills that the earlier requests of its message have run. */
  doneBefore?: string[];
  /** The key of the ticket on which a handler approved it. */
  approvedOn?: string;
  /** It repeats a write on another ticket, so it is confirmed whatever its card says. */
  isRedo?: true;
}

export interface DialogState {
  language?: Language;
  updatedAt?: Timestamp;
  /** The first is the one being talked about. The others were interrupted, or wait their turn. */
  tasks: Task[];
  /** The last thing that the assistant said was the first task's question. */
  attending?: boolean;
  /** What "it" means. */
  ticket?: string;
  /** What "the second" counts in. */
  shown: Option[];
  /** The request that "and last month?" would repeat. `wroteOn` is the ticket that it changed, if it did. */
  last?: Pick<Task, 'skill' | 'slots'> & { wroteOn?: string };
  /** The buttons just shown, and the words that the chosen skill is to read. */
  offer?: { text: string; choices: Choice[]; isYesOrNo?: true };
  /** Sent, and not yet used. */
  files: FileRef[];
  misses: number;
  /** How the conversation would count if it ended now. */
  outcome?: { startedAt: Timestamp; kind: ConversationOutcome };
  /** A person was asked for, so each turn asks the desk how that stands, until it is over. */
  handoff?: true;
}

export const emptyState = (): DialogState => ({ tasks: [], shown: [], files: [], misses: 0 });

/** The state without whatever has grown old. */
export function stateAt(state: DialogState, now: Date): DialogState {
  const isPast = (at: Timestamp, margin = 0) => Date.parse(at) + margin <= now.getTime();
  if (state.updatedAt && isPast(state.updatedAt, topicMilliseconds)) {
    // Work that a handler has approved is owed, however long the desk was down.
    const tasks = state.tasks.filter(({ approvedOn }) => approvedOn);
    return { ...emptyState(), tasks, language: state.language, handoff: state.handoff };
  }
  const lapsed = state.tasks.filter(({ waiting }) => waiting && isPast(waiting.expiresAt));
  const tasks = state.tasks.filter((task) => !lapsed.some((gone) => gone === task || isFollower(task, gone)));
  return { ...state, tasks, attending: state.attending && tasks[0] === state.tasks[0] };
}

export const isFollower = (task: Task, leader: Task) =>
  task !== leader && task.unread !== undefined && task.follows === (leader.follows ?? leader.id);

export const dialogOf = (task?: Task) => (task?.waiting?.for === 'confirmation' ? task.waiting.dialog : undefined);

export const valuesOf = (slots: Task['slots']): Slots =>
  Object.fromEntries(Object.entries(slots).map(([name, { value }]) => [name, value]));
