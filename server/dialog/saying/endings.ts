// The ways in which a task ends, and what each leaves for the next message to refer to.
import { randomUUID } from 'node:crypto';
import { evaluating } from '../../executor/failure.ts';
import type { Run } from '../../executor/run.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Choice, ResultStatus, View } from '../../protocol/chat.ts';
import { holds } from '../../registry/expression.ts';
import type { Skill } from '../../registry/skill.ts';
import { word } from '../../registry/wording.ts';
import { ticketOption } from '../../tools/directory.ts';
import { hasGuessedTicket } from '../filling/guesses.ts';
import { isFollower, type Task, valuesOf } from '../state.ts';
import type { Turn } from '../turn.ts';
import { cardButtons, waysOut } from './buttons.ts';
import { runWords } from './run-words.ts';
import { spelledOut, viewLines } from './view-text.ts';

export function succeed(turn: Turn, skill: Skill, task: Task, run: Run, view: View): void {
  const { reply, awaiting, actions = [] } = skill.output;
  const { approvals, counts } = run.ledger;
  const isHeld = approvals.some(({ holdsAll }) => holdsAll);
  // Worded before anything is said, so that a bad expression fails the whole run.
  const words = evaluating(() => ({
    result: isHeld ? undefined : word(reply, run.scope),
    awaiting: approvals.length > 0 && awaiting ? word(awaiting, run.scope) : turn.phrases.awaitingApproval,
    actions: cardButtons(turn, actions, run.scope),
    question: closingQuestion(turn, skill, run),
  }));
  const ticket = 'ticket' in view.data ? view.data.ticket.key : undefined;
  const { question } = words;
  const buttons = [...(question?.answers ?? []), ...words.actions];

  sayFindings(turn, run);
  for (const later of turn.state.tasks.filter((other) => !isHeld && isFollower(other, task))) {
    later.doneBefore = [...(later.doneBefore ?? []), skill.name];
  }
  turn.remove(task);
  for (const kind of ['no_feedback' as const, ...counts]) turn.count(kind);
  if (words.result !== undefined) {
    turn.say({
      type: 'result',
      ...spelledOut(words.result, [...viewLines(view, turn), ...(question ? [question.prompt] : [])]),
      skill: skill.name,
      status: 'ok',
      ...(ticket && { ticket }),
      ...view,
      ...(question && { prompt: question.prompt }),
      ...(buttons.length > 0 && { actions: buttons }),
    });
    // A bare yes cannot be told apart while another request still waits.
    if (question && turn.state.tasks.length === 0)
      turn.state.offer = { text: '', choices: question.answers, isYesOrNo: true };
  }
  for (const { id, ticket } of approvals) {
    turn.say({ type: 'approval_requested', text: words.awaiting, approval: id, skill: skill.name, ticket });
  }

  const { state } = turn;
  if (!hasGuessedTicket(skill, task)) state.ticket = ticket ?? state.ticket;
  if (view.view === 'tickets') {
    state.shown = view.data.tickets.map(ticketOption);
    state.ticket = state.shown.length === 1 ? state.shown[0]?.value : undefined;
  }
  const wroteOn = !skill.readOnly && !isHeld && skill.slots.some(({ type }) => type === 'ticket') ? ticket : undefined;
  state.last = skill.readOnly || wroteOn ? { skill: skill.name, slots: task.slots, wroteOn } : undefined;
  if (skill.serves === 'handoff') state.handoff = true;
}

/** Each answer that a sub-agent got is said as its own skill says it, so the model words none of them. */
export function sayFindings(turn: Turn, { ledger }: Run): void {
  for (const { skill, reply, view } of ledger.findings.splice(0)) {
    const shown: View = view ?? { view: 'text', data: {} };
    const words = spelledOut(reply, viewLines(shown, turn));
    turn.say({ type: 'result', ...words, skill, status: view ? 'ok' : 'refused', ...shown });
  }
}

function closingQuestion(turn: Turn, { output: { question } }: Skill, { scope }: Run) {
  if (!question || !holds(question.when, scope)) return undefined;
  const answers = cardButtons(turn, [question.yes, question.no], scope);
  return answers.length === 2 ? { prompt: word(question, scope), answers } : undefined;
}

export function refuse(turn: Turn, task: Task, reason: string): void {
  turn.count('no_feedback');
  // Nothing was done, so "no, I meant IT-977" may try again, even for a skill that writes.
  turn.state.last = task.guess?.chose ? undefined : { skill: task.skill, slots: task.slots };
  // "It" must not fall back to an older ticket once the person has turned to another.
  if (findTicketKeys(task.quote).some(({ key }) => key !== turn.state.ticket)) turn.state.ticket = undefined;
  endUndone(turn, task, 'refused', reason);
}

/** Each turn has a secrecy of its own, so a fallback brings along what the failed card kept out of traces. */
export function noteInheritedSecrets({ mind, secrecy }: Turn, { insteadOf }: Task): void {
  const failed = insteadOf && mind.registry.find(insteadOf.skill);
  if (failed) secrecy.noteInputs(failed, insteadOf.values);
}

export function drop(turn: Turn, task: Task): void {
  noteInheritedSecrets(turn, task);
  turn.traceRun(task).status = 'cancelled';
  endUndone(turn, task, 'cancelled', turn.phrases.dropped);
}

/** Ends a task that failed, with no other way tried, and offers a person. */
export const stopShort = (turn: Turn, task: Task, words: string) =>
  endUndone(turn, task, 'failed', words, waysOut(turn, 'handoff'));

/** Says so plainly, and goes on to the card's fallback or else offers a person. */
export function fail(turn: Turn, task: Task, words?: string): void {
  const { phrases, language, mind, state } = turn;
  const skill = mind.registry.find(task.skill);
  const title = skill?.title[language] ?? task.skill;
  const mayFallBack = !task.isFallback && !task.wrote && !task.approvedOn;
  const fallback = skill?.fallback && mayFallBack ? mind.registry.find(skill.fallback) : undefined;
  const statement = words ?? (task.wrote ? phrases.failedPartWay(title) : phrases.failed(title));
  if (!fallback || mind.registry.isOff(fallback.name)) return stopShort(turn, task, statement);

  const shared = Object.entries(task.slots).filter(([name]) => fallback.slots.some((slot) => slot.name === name));
  const inherited = { slots: Object.fromEntries(shared), guess: task.guess && { ...task.guess, slots: {} } };
  const insteadOf = { skill: task.skill, values: valuesOf(task.slots) };
  const instead: Task = { ...newTask(fallback, task.quote), ...inherited, isFallback: true, insteadOf };
  for (const later of state.tasks.filter((other) => isFollower(other, task))) {
    later.isFallback = true;
    // A fallback that answers with a ticket gives the rest of the plan what it was waiting for.
    if (fallback.output.view === 'ticket') later.follows = instead.id;
  }
  endUndone(turn, task, 'failed', phrases.sentences([statement, phrases.tryingInstead]));
  turn.state.tasks.unshift(instead);
}

export const newTask = (skill: Skill, quote: string, unread = quote): Task => ({
  id: randomUUID(),
  skill: skill.name,
  version: skill.version,
  quote,
  unread,
  slots: {},
  doubts: {},
  skipped: [],
  interruptions: 0,
});

function endUndone(turn: Turn, task: Task, status: ResultStatus, words: string, actions?: Choice[]): void {
  // A later request of the same message that names no ticket meant this one's, and must not land on another.
  const dependants = turn.state.tasks.filter(
    (other) =>
      isFollower(other, task) &&
      turn.mind.registry.find(other.skill)?.slots.some(({ type }) => type === 'ticket') &&
      findTicketKeys(other.unread ?? '').length === 0,
  );
  turn.remove(task, ...dependants);
  const leftOut = dependants.map(({ skill }) => turn.phrases.alsoDropped(turn.skill(skill).title[turn.language]));
  const done = (task.doneBefore ?? []).map((name) => turn.mind.registry.find(name)?.title[turn.language] ?? name);
  const recap = status === 'failed' && done.length > 0 && runWords[turn.language].doneBefore(done);
  const text = turn.phrases.sentences([words, recap, ...leftOut]);
  turn.say({ type: 'result', text, skill: task.skill, status, view: 'text', data: {}, ...(actions && { actions }) });
}
