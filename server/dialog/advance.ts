// The one pipeline that every skill goes through: role, slots, preconditions, confirmation, steps.
import { refused } from '../desk/audit.ts';
import type { Desk } from '../desk/desk.ts';
import { evaluating, Run, RunFailure } from '../executor/run.ts';
import type { Workbench } from '../executor/workbench.ts';
import { Refusal } from '../platform/errors.ts';
import type { Logger } from '../platform/log.ts';
import type { Skill } from '../registry/skill.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { readRequest, scopeWithDefaults, unanswered } from './filling/form.ts';
import { hasGuessedTicket, writesOnGuess } from './filling/guesses.ts';
import { fail, refuse, succeed } from './saying/endings.ts';
import { ask, askToConfirm } from './saying/prompts.ts';
import { type Task, valuesOf } from './state.ts';
import type { Trace, Turn } from './turn.ts';

/** All that it takes to act on a message. */
export interface Hands extends Pick<Workbench, 'outside' | 'intercept'> {
  desk: Desk;
  tools: Map<string, Tool>;
  log: Logger;
  transcript: ToolContext['transcript'];
  /** Commits what the turn holds so far. */
  checkpoint(): Promise<void>;
}

/** Takes each task as far as it goes, until one has to wait for the person. */
export async function advance(turn: Turn, hands: Hands): Promise<void> {
  for (let task = turn.state.tasks[0]; task; task = turn.state.tasks[0]) {
    if (task.waiting) return returnTo(turn, task);
    await pursue(turn, task, hands);
    if (turn.state.tasks[0] === task) return;
  }
}

async function pursue(turn: Turn, task: Task, hands: Hands): Promise<void> {
  // The last task's writes come first: this one may read them, and must not take them down if it fails.
  if (turn.changes.length > 0) await hands.checkpoint();
  const skill = turn.mind.registry.find(task.skill);
  // A yes was given to one version of the card, and a half-done run is never started again.
  if (skill?.version !== task.version || task.wrote) return fail(turn, task);

  const trace: Trace['runs'][number] = {
    id: task.id,
    skill: skill.name,
    version: skill.version,
    slots: task.slots,
    steps: [],
  };
  turn.trace.runs.push(trace);
  turn.count('abandoned');
  if (!skill.readOnly) turn.quote(task, 'person', task.lines ? turn.message : task.quote);
  try {
    if (!skill.roles.includes(turn.person.role)) {
      throw turn.refusal('forbidden', turn.phrases.notAllowed(skill.title[turn.language]));
    }
    if (task.unread !== undefined) await readRequest(turn, task);
    const scope = evaluating(() => scopeWithDefaults(turn, skill, task));
    const run = new Run(skill, scope, workbench(turn, skill, task, hands), trace.steps);
    await proceed(turn, skill, task, run);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RunFailure)) throw error;
    trace.error = error.message;
    turn.changes.length = 0;
    if (error instanceof RunFailure) {
      hands.log.error({ err: error, traceId: turn.trace.id, skill: skill.name }, 'A skill failed');
      return fail(turn, task);
    }
    const attempt = { action: skill.name, values: valuesOf(task.slots), reason: error.message };
    turn.changes.push(refused(hands.desk, turn.actor(task), attempt));
    const partly = task.wrote && turn.phrases.failedPartWay(skill.title[turn.language]);
    refuse(turn, task, turn.phrases.sentences([error.words[turn.language], partly]));
  }
}

async function proceed(turn: Turn, skill: Skill, task: Task, run: Run): Promise<void> {
  const missing = unanswered(skill, task);
  await run.checkPreconditions(missing.map(({ name }) => name));
  const ticket = skill.slots.find(({ type }) => type === 'ticket');
  if (ticket && task.slots[ticket.name] && skill.preconditions)
    turn.state.ticket = String(task.slots[ticket.name]?.value);
  // "It" is neither a guess, nor an older ticket that the person has turned away from.
  if (hasGuessedTicket(skill, task)) turn.state.ticket = undefined;

  if (missing[0]) return ask(turn, task, missing[0]);
  if ((skill.confirm || writesOnGuess(skill, task)) && !task.confirmed) {
    await run.lookUp();
    return askToConfirm(turn, skill, task, run);
  }
  succeed(turn, skill, task, run, await run.runSteps(valuesOf(task.slots)));
}

const workbench = (
  turn: Turn,
  { category }: Skill,
  task: Task,
  { desk, tools, transcript, checkpoint }: Hands,
): Workbench => ({
  tools,
  context: { desk, actor: turn.actor(task), transcript, ask: turn.ask, category },
  stage({ change }) {
    if (change) turn.changes.push(change);
  },
  async settle() {
    if (turn.changes.length === 0) return;
    task.wrote = true;
    await checkpoint();
  },
});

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
