// The one pipeline that every skill goes through: role, slots, preconditions, confirmation, approval, steps.
import { isDeepStrictEqual } from 'node:util';
import { refused } from '../desk/audit.ts';
import { requireRole } from '../executor/call-skill.ts';
import { evaluating, OverBudget, RunFailure } from '../executor/failure.ts';
import { endsRun } from '../executor/ledger.ts';
import { Run } from '../executor/run.ts';
import { millisecondsSince, type RunTrace, statusOf } from '../executor/trace.ts';
import { Refusal } from '../platform/errors.ts';
import { reachedFrom } from '../registry/dependencies.ts';
import type { Skill } from '../registry/skill.ts';
import { skillsAlwaysCalledBy } from '../registry/steps.ts';
import { askForApproval, reportToTicket } from './approval.ts';
import { readRequest, scopeWithDefaults, unanswered } from './filling/form.ts';
import { hasGuessedTicket, writesOnGuess } from './filling/guesses.ts';
import { type Hands, workbenchFor } from './hands.ts';
import { alertOfOverrun } from './overruns.ts';
import { queueProposals } from './plans.ts';
import { fail, noteInheritedSecrets, succeed } from './saying/endings.ts';
import { ask, askToConfirm } from './saying/prompts.ts';
import { runWords } from './saying/run-words.ts';
import { sayWhatStopped } from './saying/stops.ts';
import { type Task, valuesOf } from './state.ts';
import { logTrace, sealTrace } from './tracing.ts';
import type { Turn } from './turn.ts';
import { noteCallees } from './versions.ts';

export type { Hands };

/** Takes each task as far as it goes, until one has to wait for the person. `quietly` reminds them of none. */
export async function advance(turn: Turn, given: Hands, { quietly = false } = {}): Promise<void> {
  const checkpoint = () => {
    sealTrace(turn);
    return given.checkpoint();
  };
  const hands = { ...given, checkpoint };
  for (let task = turn.state.tasks[0]; task; task = turn.state.tasks[0]) {
    if (task.waiting) {
      if (!quietly) returnTo(turn, task);
      break;
    }
    noteCallees(turn);
    await pursue(turn, task, hands);
    if (turn.state.tasks[0] === task) break;
  }
  sealTrace(turn);
  logTrace(turn, hands.log);
}

async function pursue(turn: Turn, task: Task, hands: Hands): Promise<void> {
  // The last task's writes come first: this one may read them, and must not take them down if it fails.
  if (turn.changes.length > 0) await hands.checkpoint();
  const started = performance.now();
  const trace = turn.traceRun(task);
  noteInheritedSecrets(turn, task);
  const { registry } = turn.mind;
  const skill = registry.find(task.skill);
  // A yes was given to one version of the card, and a half-done run is never started again.
  if (skill?.version !== task.version || task.wrote) {
    trace.status = 'failed';
    trace.error = task.wrote ? 'it was cut off after a write' : 'this version is no longer loaded';
    fail(turn, task);
  } else if (registry.isOff(skill.name)) {
    Object.assign(trace, { status: 'refused', error: 'it is switched off' });
    fail(turn, task, runWords[turn.language].switchedOff(skill.title[turn.language]));
  } else {
    await attempt(turn, skill, task, trace, hands);
  }
  trace.milliseconds = millisecondsSince(started);
  if (task.approvedOn)
    await reportToTicket(turn, task.approvedOn, trace.status === 'ok' || trace.status === 'held', hands);
}

async function attempt(turn: Turn, skill: Skill, task: Task, trace: RunTrace, hands: Hands): Promise<void> {
  if (!task.approvedOn) turn.count('abandoned');
  if (!skill.readOnly || skill.approval) turn.quote(task, 'person', task.lines ? turn.message : task.quote);
  let run: Run | undefined;
  try {
    const bench = workbenchFor(turn, task, hands);
    for (const each of [skill, ...reachedFrom(skill, skillsAlwaysCalledBy, bench.skills)])
      requireRole(each, turn.person);
    if (task.unread !== undefined) await readRequest(turn, task);
    const scope = evaluating(() => scopeWithDefaults(turn, skill, task));
    if (task.confirmed && !isDeepStrictEqual(task.confirmed, valuesOf(task.slots))) trace.proposed = task.confirmed;
    run = new Run(skill, scope, bench, trace);
    trace.status = await proceed(turn, task, run, hands);
  } catch (error) {
    if (!endsRun(error)) throw error;
    turn.secrecy.noteInputs(skill, valuesOf(task.slots));
    Object.assign(trace, { status: statusOf(error), error: error.message });
    await stop(turn, skill, task, error, run, hands);
    if (error instanceof OverBudget) trace.overrun = error.overrun;
  }
}

async function proceed(turn: Turn, task: Task, run: Run, hands: Hands): Promise<RunTrace['status']> {
  const { skill, ledger } = run;
  const missing = unanswered(skill, task);
  if (missing.length > 0) ledger.trace.unanswered = missing.map(({ name }) => name);
  await run.checkPreconditions(ledger.trace.unanswered ?? []);
  const ticket = skill.slots.find(({ type }) => type === 'ticket');
  if (ticket && task.slots[ticket.name] && skill.preconditions)
    turn.state.ticket = String(task.slots[ticket.name]?.value);
  // "It" is neither a guess, nor an older ticket that the person has turned away from.
  if (hasGuessedTicket(skill, task)) turn.state.ticket = undefined;

  if (missing[0]) {
    ask(turn, task, missing[0]);
    return 'waiting';
  }
  if ((skill.confirm || writesOnGuess(skill, task)) && !task.confirmed) {
    await run.lookUp();
    askToConfirm(turn, skill, task, run);
    return 'waiting';
  }
  run.checkInputs(valuesOf(task.slots));
  if (skill.approval && !task.approvedOn) {
    await askForApproval(turn, task, run, hands);
    return 'held';
  }
  const { view } = await run.runSteps();
  succeed(turn, skill, task, run, view);
  queueProposals(turn, task, ledger.proposals);
  return ledger.approvals.some(({ holdsAll }) => holdsAll) ? 'held' : 'ok';
}

async function stop(
  turn: Turn,
  skill: Skill,
  task: Task,
  error: Refusal | RunFailure,
  run: Run | undefined,
  hands: Hands,
) {
  // The desk's last write is not yet committed, and is dropped. One that was made outside cannot be.
  const { made = 0, standing = 0 } = run?.ledger.writes ?? {};
  if (made > standing) turn.changes.length = 0;
  if (error instanceof RunFailure && standing > 0) task.wrote = true;

  if (error instanceof Refusal) {
    const attempt = { action: skill.name, values: valuesOf(task.slots), reason: error.message };
    turn.changes.push(refused(hands.desk, turn.actor(task), attempt));
  } else {
    const cause = turn.secrecy.isEmpty ? { err: error } : { error: turn.secrecy.scrubText(error.message) };
    hands.log.error({ ...cause, traceId: turn.trace.id, skill: skill.name }, 'A skill failed');
  }
  if (error instanceof OverBudget) await alertOfOverrun(error.overrun, turn.trace.id, hands);
  sayWhatStopped(turn, skill, task, error, run);
}

/** An interrupted task is brought up again, but not for ever: then a question is let go, and a dialog just stays open. */
function returnTo(turn: Turn, task: Task): void {
  const { waiting } = task;
  if (!waiting || turn.state.attending) return;
  const { phrases, language, state } = turn;
  task.interruptions += 1;
  const skill = turn.mind.registry.find(task.skill);
  const isWelcome = task.interruptions <= (waiting.for === 'slot' ? 2 : 1) && !state.handoff;
  if (waiting.for === 'confirmation') {
    if (isWelcome) turn.say({ type: 'reply', text: phrases.stillWaiting(waiting.question) });
    state.attending = isWelcome;
    return;
  }
  const slot = skill?.slots.find(({ name }) => name === waiting.slot);
  if (skill && slot && isWelcome) return ask(turn, task, slot, phrases.backTo(skill.title[language]));
  turn.abandon(task);
}
