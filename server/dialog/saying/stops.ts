// A run that stopped short says why, what it had found, and what was and was not done.
import { OutcomeUnknown } from '../../executor/errors-outside.ts';
import { evaluating, NoPlanner, OverBudget, RunFailure } from '../../executor/failure.ts';
import { isRecord } from '../../executor/fields.ts';
import type { Run } from '../../executor/run.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Step } from '../../registry/card-schema.ts';
import type { Skill } from '../../registry/skill.ts';
import { plannedSteps } from '../../registry/steps.ts';
import { word } from '../../registry/wording.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { fail, refuse, sayFindings, stopShort } from './endings.ts';
import { runWords } from './run-words.ts';

export function sayWhatStopped(turn: Turn, skill: Skill, task: Task, error: Refusal | RunFailure, run?: Run): void {
  const { phrases, language } = turn;
  const [words, title] = [runWords[language], skill.title[language]];
  if (run) sayFindings(turn, run);
  const account = run ? accountOf(turn, run, error) : [];

  if (error instanceof Refusal) {
    const partly = task.wrote ? [phrases.failedPartWay(title), ...account] : [];
    refuse(turn, task, phrases.sentences([error.words[language], ...partly]));
    // "No, the other one" must not send again what may have gone through.
    if (task.wrote || error instanceof OutcomeUnknown) turn.state.last = undefined;
  } else if (error instanceof OverBudget) {
    const changes = task.wrote ? words.changesKept : words.nothingChanged;
    const sentences = [words[error.overrun.limit](title), run && partialResult(run), ...account, changes];
    stopShort(turn, task, phrases.sentences(sentences));
  } else if (task.wrote) {
    fail(turn, task, phrases.sentences([phrases.failedPartWay(title), ...account]));
  } else {
    fail(turn, task, error instanceof NoPlanner ? words.noModel(title) : undefined);
  }
}

function accountOf(turn: Turn, { skill, finished, stepInHand, ledger }: Run, error: Error): string[] {
  const { language, mind } = turn;
  const done = finished.filter(({ writes }) => writes <= ledger.writes.standing).map(({ step }) => step);
  const last = done.at(-1);
  if (!last) return [];
  const left = skill.steps.slice(skill.steps.indexOf(last) + 1);
  // The step in hand is neither done nor undone when some of it was written, or may have been.
  const isUnclear = error instanceof OutcomeUnknown || ledger.writes.standing > (finished.at(-1)?.writes ?? 0);
  const undone = isUnclear ? left.filter((step) => step !== stepInHand) : left;
  const titleOf = ({ id, title, skill: called = '' }: Step) =>
    (title ?? mind.registry.find(called)?.title)?.[language] ?? id.replaceAll('_', ' ');
  const words = runWords[language];
  return [words.done(done.map(titleOf)), undone.length > 0 ? words.notDone(undone.map(titleOf)) : ''];
}

/** The card's own words for it, or else the answers of the skills that it had called. */
function partialResult({ skill, scope }: Run): string {
  const { partial } = skill.output;
  try {
    if (partial) return evaluating(() => word(partial, scope));
  } catch (error) {
    if (!(error instanceof RunFailure)) throw error;
  }
  const answers = plannedSteps(skill).map((step) => step.skill && scope.steps[step.id]);
  return answers.flatMap((answer) => (isRecord(answer) ? String(answer.reply) : [])).join(' ');
}
