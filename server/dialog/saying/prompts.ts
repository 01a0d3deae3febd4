// The two ways in which a task waits: a question, and a confirmation.
import { randomUUID } from 'node:crypto';
import { evaluating } from '../../executor/failure.ts';
import type { Run } from '../../executor/run.ts';
import { findPeriod } from '../../language/periods.ts';
import type { Choice, Field, Note } from '../../protocol/chat.ts';
import { reachedFrom } from '../../registry/dependencies.ts';
import { fillText, holds } from '../../registry/expression.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { skillsCalledBy } from '../../registry/steps.ts';
import { word } from '../../registry/wording.ts';
import type { Option } from '../../tools/directory.ts';
import { dialogOf, type Task, topicMilliseconds, valuesOf } from '../state.ts';
import type { Turn } from '../turn.ts';
import { cardButtons } from './buttons.ts';
import { runWords } from './run-words.ts';
import { numbered, spelledOut } from './view-text.ts';

const expiry = (turn: Turn) => new Date(turn.now.getTime() + topicMilliseconds).toISOString();

const enumOptions = (turn: Turn, slot: Slot): Option[] =>
  Object.entries(slot.vocabulary?.values ?? {}).map(([value, { label }]) => ({ value, label: label[turn.language] }));

function optionsFor(turn: Turn, task: Task, slot: Slot): Option[] {
  if (slot.type === 'enum') return enumOptions(turn, slot);
  if (slot.type !== 'period') return task.doubts[slot.name]?.options ?? [];
  return turn.phrases.periods.flatMap((label) => {
    const period = findPeriod(label, turn.readingContext);
    return period ? [{ value: period.value, label }] : [];
  });
}

/** A ticket that the person did not name is named to them, before they dictate what goes on it. */
function assumedTicket(turn: Turn, task: Task): string | undefined {
  const slot = turn.skill(task.skill).slots.find(({ type }) => type === 'ticket');
  const held = slot && task.slots[slot.name];
  return held?.source === 'conversation' || held?.source === 'lookup' ? String(held.value) : undefined;
}

/** Said with a number that was refused. */
export const rangeOf = ({ phrases }: Turn, { minimum, maximum }: Slot) =>
  minimum !== undefined && maximum !== undefined && phrases.range(minimum, maximum);

/** `lead` is said first, when the question is not being put for the first time. */
export function ask(turn: Turn, task: Task, slot: Slot, lead?: string, actions?: Choice[]): void {
  const { phrases, language } = turn;
  const { notFound, unusable } = task.doubts[slot.name] ?? {};
  const options = optionsFor(turn, task, slot);
  const assumed = assumedTicket(turn, task);
  const isBeneficiary = slot.type === 'person' && !slot.vocabulary && !slot.required;
  const sentences = [
    lead ?? (notFound ? phrases.notFound(notFound) : unusable && phrases.cannotUse(unusable)),
    unusable && rangeOf(turn, slot),
    slot.type === 'text' && assumed && phrases.about(assumed),
    slot.ask?.[language] ?? (isBeneficiary ? phrases.askWho : phrases.askFor(slot.label[language])),
    !slot.required && phrases.maySkip,
  ];
  if (task.lines) turn.quote(task, 'assistant', phrases.sentences(sentences));
  task.waiting = { for: 'slot', slot: slot.name, options, expiresAt: expiry(turn) };
  turn.state.attending = true;
  const buttons = options.map(({ value, label }) => ({ label, skill: task.skill, slots: { [slot.name]: value } }));
  turn.say({
    type: 'question',
    ...spelledOut(phrases.sentences(sentences), numbered(options)),
    skill: task.skill,
    slot: slot.name,
    slotType: slot.type,
    ...(buttons.length > 0 && { options: buttons }),
    ...(actions && { actions }),
  });
}

export function askToConfirm(turn: Turn, skill: Skill, task: Task, run: Run): void {
  const { phrases, language } = turn;
  const { question: wording, button } = skill.confirm ?? {};
  const question = evaluating(() => (wording ? word(wording, run.scope) : phrases.goAhead(skill.title[language])));
  const notes = evaluating(() => notesOf(turn, skill, run));
  // This yes stands for those of the skills that it calls, so they are named.
  const gated = reachedFrom(skill, skillsCalledBy, turn.mind.registry).filter(({ confirm }) => confirm);
  if (gated.length > 0)
    notes.push({ tone: 'info', text: runWords[language].alsoRuns(gated.map(({ title }) => title[language])) });
  if (run.needsApproval()) notes.push({ tone: 'info', text: phrases.needsApproval });
  const fields = skill.slots
    .filter((slot) => !slot.hidden && (slot.type !== 'file' || task.slots[slot.name]))
    .map((slot) => fieldOf(turn, slot, run.scope.labels[slot.name] ?? ''));

  turn.remove(...turn.state.tasks.filter((other) => replaces(skill, task, other)));
  const [dialog, expiresAt] = [randomUUID(), expiry(turn)];
  const alternatives = notes.flatMap(({ action }) => action?.label ?? []);
  task.waiting = { for: 'confirmation', dialog, question, alternatives, expiresAt };
  turn.state.attending = true;
  turn.say({
    type: 'confirmation',
    ...spelledOut(question, [
      ...fields.filter(({ display }) => display).map(({ label, display }) => phrases.pair(label, display)),
      ...notes.map(({ text }) => text),
      phrases.yesOrNo,
    ]),
    dialog,
    skill: skill.name,
    slots: valuesOf(task.slots),
    quote: task.quote,
    title: skill.title[language],
    button: button?.[language] ?? phrases.confirmButton,
    danger: [skill, ...gated].some(({ confirm }) => confirm?.destructive),
    fields,
    notes,
    expiresAt,
  });
}

/** Asking again for the same act on a ticket is most often a correction, so the older dialog closes. */
const replaces = (skill: Skill, task: Task, other: Task) =>
  other !== task &&
  other.skill === task.skill &&
  dialogOf(other) !== undefined &&
  (other.quote === task.quote || skill.slots.some(({ type }) => type === 'ticket'));

const fieldOf = (turn: Turn, slot: Slot, display: string): Field => ({
  name: slot.name,
  label: slot.label[turn.language],
  type: slot.type,
  required: slot.required ?? false,
  editable: slot.type !== 'file',
  display,
  ...(slot.type === 'enum' && { options: enumOptions(turn, slot) }),
});

function notesOf(turn: Turn, skill: Skill, { scope }: Run): Note[] {
  return (skill.confirm?.notes ?? [])
    .filter(({ when }) => holds(when, scope))
    .map(({ tone = 'info', link, action, ...words }) => {
      const [button] = cardButtons(turn, action ? [action] : [], scope);
      return {
        tone,
        text: word(words, scope).trim(),
        ...(link && { link: fillText(link, scope) }),
        ...(button && { action: button }),
      };
    });
}
