// Changing a value that was already given: "no, I meant IT-977", "make it two".
import { fold } from '../../language/fold.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { type Readings, settle, takeReadings } from '../filling/form.ts';
import { isFilled, resolve } from '../filling/resolve.ts';
import { afterDenial } from '../slots/mentions.ts';
import { readAnswer, readSlots } from '../slots/read.ts';
import type { Reading } from '../slots/reading.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import {
  after,
  afterFieldName,
  countWords,
  endsWithLikewise,
  givesReason,
  isOnly,
  isQuestion,
  turnsDownTicket,
  wordsBesideValues,
} from './cues.ts';
import { firstSkill, route } from './requests.ts';

/** Words that a value may come wrapped in, as in "it's a network fault". */
export const wrapping = 2;

/** An ordinal is one word in English, and three characters in Chinese. */
const ordinalWords = 1.5;

/** The values that a text states outright and that differ from those held. */
export function newValues(turn: Turn, skill: Skill, held: Task['slots'], text: string): Readings {
  const readings = readSlots(skill, text, turn.readingContext);
  const isNew = ({ name, type, vocabulary }: Slot) => {
    const reading = readings[name];
    if (reading?.kind === 'pointer') return reading.ordinal !== undefined || reading.words !== undefined;
    if (reading?.kind !== 'value') return reading !== undefined;
    // A slot that takes the whole message would take the correction itself.
    const takesAnything = type === 'text' && vocabulary?.take !== 'name';
    return reading.stated && !takesAnything && reading.value !== held[name]?.value;
  };
  return Object.fromEntries(skill.slots.filter(isNew).map(({ name }) => [name, readings[name] as Reading]));
}

/** The words of a text that its values do not account for. */
export function wordsLeft(turn: Turn, skill: Skill, text: string, readings: Readings): number {
  const own = Object.values(readings).map((reading) => {
    if (reading.kind === 'pointer') return reading.words ? countWords(fold(reading.words)) : ordinalWords;
    if (reading.kind === 'name') return countWords(fold(reading.name));
    return reading.kind === 'value' && typeof reading.value === 'number' ? 1 : 0;
  });
  return Math.max(
    0,
    own.reduce((left, words) => left - words, wordsBesideValues(text, skill, turn.readingContext)),
  );
}

const describes = (readings: Readings) =>
  Object.values(readings).some((reading) => reading.kind === 'pointer' && reading.words);

/** In the middle of another question, only an outright "no, I meant…" may change a slot that is filled. */
export function correctionsIn(turn: Turn, skill: Skill, task: Task, text: string, asked: Slot): Readings {
  const meant = after('corrections', text);
  if (!meant) return {};
  const readings = newValues(turn, skill, task.slots, meant);
  const mended = Object.entries(readings).filter(([name]) => name !== asked.name && task.slots[name]);
  return wordsLeft(turn, skill, meant, readings) <= 1 ? Object.fromEntries(mended) : {};
}

/** Applies a message to an open confirmation, if it changes a value there and is not a request of its own. */
export async function correctTask(turn: Turn, skill: Skill, task: Task, text: string): Promise<boolean> {
  const meant = after('corrections', text);
  const said = meant ?? text;
  if (await correctNamedField(turn, skill, task, said)) return true;
  if (await turnDownTicket(turn, skill, task, text)) return true;
  const renamed = otherName(turn, skill, task, text);
  if (renamed) {
    await takeReadings(turn, task, renamed);
    return true;
  }
  // Saying a value again, after "I meant", is no reason to drop the request.
  const found = newValues(turn, skill, meant ? {} : task.slots, said);
  Object.assign(found, otherThing(turn, skill, said));
  const readings = Object.keys(found).length > 0 || !meant ? found : bareName(turn, skill, meant);
  if (Object.keys(readings).length === 0) return false;

  // Any words before "ticket" can pass for its description, so they prove nothing without an "I meant".
  const left = !meant && describes(readings) ? Number.POSITIVE_INFINITY : wordsLeft(turn, skill, said, readings);
  const isPointed = meant !== undefined || left <= wrapping;
  const changed = skill.slots.filter(({ name }) => readings[name]);
  // A sentence that merely mentions another ticket must not move the act there.
  if (!isPointed && changed.some(({ type }) => type === 'ticket')) return false;
  // "And a mouse" and "a mouse too" ask for more, and replace nothing.
  const isMore = after('sequels', text) !== undefined || (!meant && endsWithLikewise(text));
  if (isMore && changed.some(({ required }) => required)) return false;
  if (left > 0 && !(await readsAsCorrection(turn, skill, said, isPointed))) return false;
  await takeReadings(turn, task, readings);
  return true;
}

/** Applies "change the reason to…". While `asked` waits for its answer, a long text is that answer and nothing else. */
export async function correctNamedField(turn: Turn, skill: Skill, task: Task, text: string, asked?: Slot) {
  // "Ticket is still broken" and "internal note: …" merely start with a field's name.
  const slots = skill.slots.filter(({ hidden, type }) => !hidden && !['file', 'ticket', 'boolean'].includes(type));
  for (const slot of slots) {
    const { en, zh } = slot.label;
    // A Chinese label is called by its last word.
    const value = afterFieldName(text, [en, zh, zh.slice(-2), slot.name.replaceAll('_', ' ')]);
    if (!value || (asked && slot !== asked && countWords(fold(value)) > wrapping)) continue;
    const reading = isOnly('wrong', value) ? undefined : readAnswer(skill, slot, value, turn.readingContext);
    settle(task, slot, reading ? await resolve(turn, skill, slot, reading) : { options: [] });
    return true;
  }
  return false;
}

/** "Wrong one" asks which ticket is meant, unless a word or two after it say so. */
async function turnDownTicket(turn: Turn, skill: Skill, task: Task, text: string): Promise<boolean> {
  const slot = skill.slots.find(({ type }) => type === 'ticket');
  const meant = after('corrections', text) ?? text;
  const rest = after('otherTickets', meant) ?? meant;
  const isShort = countWords(fold(rest)) <= wrapping + 1 && findTicketKeys(text).length === 0;
  if (!slot || !isShort || !turnsDownTicket(text)) return false;

  const held = task.slots[slot.name]?.value;
  const reading = readAnswer(skill, slot, rest, turn.readingContext);
  const pointed = reading && (await resolve(turn, skill, slot, reading));
  if (pointed && isFilled(pointed) && pointed.value !== held) settle(task, slot, pointed);
  else {
    const own = await turn.mind.directory.tickets(turn.actor(), {
      status: slot.among === 'solved' ? 'solved' : 'open',
    });
    settle(task, slot, { options: own.filter(({ value }) => value !== held) });
  }
  return true;
}

/** A keyboard and a mouse are one choice, so "no, a mouse" changes only the words that name the thing. */
function otherThing(turn: Turn, skill: Skill, text: string): Readings {
  const slot = skill.slots.find(({ vocabulary }) => vocabulary?.take === 'thing');
  if (!slot || after('sequels', text) !== undefined || givesReason(text) || isQuestion(text)) return {};
  if (wordsBesideValues(text, skill, turn.readingContext) > 1) return {};
  const readings = readSlots(skill, text, turn.readingContext);
  const [choice, thing] = [skill.slots.find(({ type }) => type === 'enum'), readings[slot.name]];
  return choice && readings[choice.name] && thing ? { [slot.name]: thing } : {};
}

/** "Not Priya, Marta" turns down the name that is held, and gives the right one. */
function otherName(turn: Turn, skill: Skill, task: Task, text: string): Readings | undefined {
  const folded = fold(text);
  for (const slot of skill.slots.filter(({ type }) => type === 'person')) {
    const held = task.slots[slot.name];
    const [name = ''] = fold(held?.label ?? String(held?.value ?? '')).split(' ');
    const start = name ? folded.indexOf(name) : -1;
    if (start < 0 || !afterDenial(folded, start)) continue;
    const [, rest] = /[,，;；]\s*(.+)|(?<!\w) (.+)/.exec(text.slice(start))?.filter(Boolean) ?? [];
    const reading = rest && readAnswer(skill, slot, rest, turn.readingContext);
    if (reading) return { [slot.name]: reading };
  }
  return undefined;
}

/** "No, Priya" names no slot, but a card seldom has two that take a name. */
function bareName(turn: Turn, skill: Skill, text: string): Readings {
  const slots = skill.slots.filter(({ type, required }) => type === 'person' && required);
  const [slot] = slots;
  const isShort = wordsBesideValues(text, skill, turn.readingContext) <= wrapping;
  const reading = slot && slots.length === 1 && isShort && readAnswer(skill, slot, text, turn.readingContext);
  return slot && reading ? { [slot.name]: reading } : {};
}

async function readsAsCorrection(turn: Turn, skill: Skill, text: string, isPointed: boolean): Promise<boolean> {
  const found = await route(turn, text, false);
  if (found.kind !== 'plan') return true;
  const other = firstSkill(turn, found);
  if (other === skill) return isPointed;
  if (findTicketKeys(text).length > 0 || other.serves === 'handoff') return false;
  // "Make it urgent" sounds like a request about a ticket, but the only "it" in sight is this dialog.
  const needsTicket = other.slots.some(({ type }) => type === 'ticket');
  return (needsTicket && !other.readOnly) || (isPointed && found.stage !== 'rules' && !(found.sure && other.readOnly));
}
