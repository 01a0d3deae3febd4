import type { Actor, Change } from '../desk/change.ts';
import { clip } from '../desk/text.ts';
import { Secrecy } from '../executor/secrecy.ts';
import type { RunTrace } from '../executor/trace.ts';
import { phrases as en } from '../language/en/phrases.ts';
import { Formatter } from '../language/format.ts';
import { phrases as zh } from '../language/zh/phrases.ts';
import { Refusal, type RefusalCode } from '../platform/errors.ts';
import type { Ask, LanguageModel, ModelCall, Occasion } from '../platform/llm.ts';
import type { Language } from '../protocol/basics.ts';
import { type ConversationOutcome, conversationOutcomes, type EventBody } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import type { Route, Router } from '../router/types.ts';
import type { Directory } from '../tools/directory.ts';
import { type DialogState, dialogOf, isFollower, stateAt, type Task, valuesOf } from './state.ts';
import { newTraceId } from './trace-id.ts';

/** Requests in progress at once. Past it, the oldest is let go. */
const mostTasks = 8;
const linesOfTask = 12;
const lineCharacters = 1_000;

export const phrasesIn = { en, zh };
export type Phrases = typeof en;

/** All that it takes to understand a message. None of it writes. */
export interface Mind {
  registry: Registry;
  router: Pick<Router, 'route'>;
  model?: LanguageModel;
  directory: Directory;
  timeZone: string;
}

export interface Trace {
  id: string;
  route?: Route;
  modelCalls?: ModelCall[];
  runs: RunTrace[];
  /** The whole turn up to its commit, and the parts of that spent finding skills and checking schemas. */
  milliseconds?: { turn: number; recall: number; validation: number };
  /** Only its figures are left: no words, values or results. */
  expired?: true;
}

/** A turn in the making: what it will say, what it will change and the state that it will leave. */
export class Turn {
  readonly mind: Mind;
  readonly now: Date;
  readonly state: DialogState;
  readonly events: EventBody[] = [];
  readonly changes: Change[] = [];
  readonly trace: Trace;
  /** The runs as they really went. The trace gets a redacted copy. */
  readonly runs: RunTrace[] = [];
  readonly secrecy = new Secrecy();
  readonly started = performance.now();
  recallMilliseconds = 0;
  /** Dialogs answered in this turn, so that a later press of their button gets the same answer. */
  readonly answered: string[] = [];
  /** Absent without a language model. */
  readonly ask?: Ask;
  /** What the person has just typed. */
  message = '';
  /** These two last only from one reply to the next. */
  offer: DialogState['offer'];
  #missesBefore = 0;
  readonly #person: Person;
  #closing: string[] = [];

  constructor(mind: Mind, person: Person, state: DialogState, now: Date, occasion?: Omit<Occasion, 'calls'>) {
    this.mind = mind;
    this.#person = person;
    this.now = now;
    this.trace = { id: newTraceId(now), runs: [] };
    // The state is plain data, which this copies several times faster than structuredClone does.
    this.state = { ...stateAt(JSON.parse(JSON.stringify(state)), now), updatedAt: now.toISOString() };
    if (mind.model) {
      this.trace.modelCalls = [];
      const log = occasion?.log?.child({ traceId: this.trace.id });
      this.ask = mind.model({ cause: occasion?.cause ?? this.trace.id, calls: this.trace.modelCalls, log });
    }
  }

  get language(): Language {
    return this.state.language ?? this.#person.language;
  }

  /** The person, speaking the conversation's language. */
  get person(): Person {
    return { ...this.#person, language: this.language };
  }

  get phrases(): Phrases {
    return phrasesIn[this.language];
  }

  get format(): Formatter {
    return new Formatter(this.language, this.#person.timeZone, this.now);
  }

  get readingContext() {
    return { now: this.now, timeZone: this.mind.timeZone };
  }

  /** The person has spoken, which news from the desk does not count as. */
  beginReply(): void {
    ({ offer: this.offer, misses: this.#missesBefore } = this.state);
    Object.assign(this.state, { offer: undefined, misses: 0 });
  }

  /** Counts a message that was not understood, and says whether it is the second in a row. */
  miss(): boolean {
    this.count('abandoned');
    this.state.misses = this.#missesBefore + 1;
    return this.state.misses >= 2;
  }

  /** Moves the conversation's outcome on, and never back. */
  count(kind: ConversationOutcome): void {
    const { startedAt = this.now.toISOString(), kind: before } = this.state.outcome ?? {};
    if (before && conversationOutcomes.indexOf(before) >= conversationOutcomes.indexOf(kind)) return;
    this.state.outcome = { startedAt, kind };
  }

  /** Keeps a line with the task that it belongs to. */
  quote(task: Task, from: 'person' | 'assistant', text: string): void {
    const line = { from, text: clip(text, lineCharacters), at: this.now.toISOString() };
    if (text && task.lines?.at(-1)?.text !== line.text) task.lines = [...(task.lines ?? []), line].slice(-linesOfTask);
  }

  actor(task?: Task): Actor {
    const request = task && {
      skill: task.skill,
      slots: valuesOf(task.slots),
      quote: task.quote,
      conversation: task.lines,
    };
    return { person: this.person, origin: { channel: 'chat', traceId: this.trace.id, ...request } };
  }

  traceRun({ id, skill, version, slots }: Task): RunTrace {
    const trace = { id, skill, version, slots, steps: [], as: { role: this.#person.role, language: this.language } };
    const card = this.mind.registry.find(skill);
    if (card) this.secrecy.noteInputs(card, valuesOf(slots));
    this.runs.push(trace);
    return trace;
  }

  skill(name: string): Skill {
    const skill = this.mind.registry.find(name);
    if (!skill) throw this.refusal('not_found', this.phrases.noSuchSkill);
    return skill;
  }

  /** Thrown, it ends the turn with an error for the caller, and nothing is stored. */
  refusal(code: RefusalCode, words: string): Refusal {
    return new Refusal(code, { en: words, zh: words });
  }

  say(event: EventBody): void {
    this.events.push(this.#closing.length > 0 ? { ...event, closes: this.#closing } : event);
    this.#closing = [];
  }

  /** Takes back a task's question. The next event tells every tab that its dialog has closed. */
  stopWaiting(task: Task): void {
    const dialog = dialogOf(task);
    if (dialog) this.#closing.push(dialog);
    task.waiting = undefined;
  }

  /** Lets a task go without a word, and with it the later requests of the same message. */
  abandon(task: Task): void {
    this.remove(task, ...this.state.tasks.filter((other) => isFollower(other, task)));
  }

  dropSurplusTasks(): void {
    this.remove(...this.state.tasks.slice(mostTasks));
  }

  remove(...tasks: Task[]): void {
    for (const task of tasks) this.stopWaiting(task);
    if (tasks.some((task) => task === this.state.tasks[0])) this.state.attending = false;
    this.state.tasks = this.state.tasks.filter((task) => !tasks.includes(task));
  }
}
