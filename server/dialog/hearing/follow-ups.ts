// A message that leans on the request just finished: "and last month?", "the second", "sorry, I meant IT-977".
import type { Skill } from '../../registry/skill.ts';
import { takeReadings } from '../filling/form.ts';
import { newTask } from '../saying/endings.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { newValues, wordsLeft, wrapping } from './corrections.ts';
import { after, isQuestion, withLoneNumberAsKey, wordsBesideValues } from './cues.ts';
import { pickedOption } from './offers.ts';
import { putFirst } from './requests.ts';

/** Starts a task from a message that is only values: new ones for the last request, or else a ticket to look at. */
export async function followUp(turn: Turn, text: string): Promise<boolean> {
  const { registry } = turn.mind;
  const { last } = turn.state;
  const meant = after('corrections', text);
  const said = withLoneNumberAsKey(meant ?? text);
  const previous = last && registry.find(last.skill);
  if (previous && last.wroteOn) {
    if (meant && (await redoElsewhere(turn, previous, last.slots, last.wroteOn, text, said))) return true;
  } else if (previous && (previous.readOnly || previous.confirm || meant)) {
    // A refused write that asks for no confirmation is tried again only on an outright "I meant".
    if (await startFromValues(turn, previous, last.slots, text, said)) return true;
  }
  const listed = pickedOption(text, turn.state.shown);
  const viewer = registry.serving('bare_ticket', turn.person.role);
  return viewer !== undefined && startFromValues(turn, viewer, {}, text, listed?.value ?? said);
}

/** "Wrong ticket, I meant IT-977", too late. The act is offered for that ticket, and what was done stays done. */
async function redoElsewhere(turn: Turn, skill: Skill, held: Task['slots'], key: string, quote: string, text: string) {
  const readings = newValues(turn, skill, held, text);
  const namesAnother = skill.slots.some(({ type, name }) => type === 'ticket' && readings[name]);
  if (!namesAnother || isQuestion(quote) || !(await startFromValues(turn, skill, held, quote, text))) return false;
  const [task] = turn.state.tasks;
  if (task) task.isRedo = true;
  turn.say({ type: 'reply', text: turn.phrases.staysDone(key) });
  return true;
}

async function startFromValues(turn: Turn, skill: Skill, held: Task['slots'], quote: string, text: string) {
  // Most messages stop here, before any slot is read.
  if (wordsBesideValues(text, skill, turn.readingContext) > wrapping) return false;
  const readings = newValues(turn, skill, held, text);
  if (Object.keys(readings).length === 0 || wordsLeft(turn, skill, text, readings) > 0) return false;
  // "The printer one" points at a ticket only when some are in sight, and only if one fits.
  const points = Object.values(readings).some((reading) => reading.kind === 'pointer');
  if (points && turn.state.shown.length === 0 && !turn.state.last) return false;

  const task: Task = { ...newTask(skill, quote, ''), slots: { ...held } };
  await takeReadings(turn, task, readings);
  if (Object.values(task.doubts).some(({ notFound }) => notFound)) return false;
  if (Object.keys(task.doubts).length > 0) task.unread = undefined;
  putFirst(turn, [task]);
  return true;
}
