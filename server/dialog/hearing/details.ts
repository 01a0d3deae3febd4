// More about a request that is already drafted: "it says error 809", "because the demo is tomorrow".
import { isHedged, readWords } from '../../language/clauses.ts';
import { fold } from '../../language/fold.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { pointsAtTicket } from '../../router/ranking.ts';
import type { Route } from '../../router/types.ts';
import { settle } from '../filling/form.ts';
import { checked } from '../filling/resolve.ts';
import { isDictated, speaksOf } from '../slots/message.ts';
import { readSlots } from '../slots/read.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { after, countWords, endsAsQuestion, endsWithLikewise, givesReason, isQuestion } from './cues.ts';
import { firstSkill, takesTicket } from './requests.ts';

/** Fewer words than this, such as "my laptop", say too little to stand by themselves. */
const sentence = 3;
const phrase = 2;
export const isSentence = (text: string) => countWords(fold(text.slice(0, 200))) >= sentence;

/** The slot that holds the person's own account: a description, a reason or a message. */
export function storyOf({ slots }: Skill): Slot | undefined {
  const free = slots.filter(
    ({ type, hidden, vocabulary }) => type === 'text' && !hidden && !['name', 'title'].includes(vocabulary?.take ?? ''),
  );
  return free.find(({ required }) => required) ?? free[0];
}

export function addDetail(task: Task, story: Slot, detail: string): void {
  const value = [task.slots[story.name]?.value, detail.trim()].filter(Boolean).join('\n');
  settle(task, story, checked(story, { value, source: 'message', confidence: 1 }));
}

/** It sounds like a request about a ticket, but names none, and the only one in sight is still a draft. */
export const meansTheDraft = (turn: Turn, task: Task, other: Skill, text: string) =>
  takesTicket(other) &&
  !takesTicket(turn.skill(task.skill)) &&
  turn.state.ticket === undefined &&
  !pointsAtTicket(text, readWords(text));

const asksForMore = (text: string) => readWords(text).some(({ cue }) => cue === 'plea' || cue === 'addition');

/** "A 27 inch one" sounds like the same request again, but does not say what for. */
function namesNothing(turn: Turn, skill: Skill, story: Slot, text: string): boolean {
  const readings = readSlots(skill, text, turn.readingContext);
  const subjects = skill.slots.filter((slot) => slot.required && slot !== story && slot.type !== 'ticket');
  return subjects.length > 0 && !subjects.some(({ name }) => readings[name]);
}

/** "USB ports dead as well" is more of the same fault, unless it is of another kind than the draft. */
function isFurtherSymptom(turn: Turn, task: Task, skill: Skill, text: string): boolean {
  if (!endsWithLikewise(text)) return false;
  const readings = readSlots(skill, text, turn.readingContext);
  return skill.slots.every(({ name, type, required }) => {
    const [reading, held] = [readings[name], task.slots[name]];
    return type !== 'enum' || !required || !held || reading?.kind !== 'value' || reading.value === held.value;
  });
}

/** Whether a message goes on with the task's story, whatever the router made of it alone. */
export function isDetail(turn: Turn, task: Task, story: Slot, text: string, found: Route): boolean {
  const goesOn = after('continuations', after('corrections', text) ?? text) !== undefined;
  // "When I save" opens as a question does.
  if (isDictated(story) || (goesOn ? endsAsQuestion(text) : isQuestion(text))) return false;
  // Alone, "call me on 4417" would ask for a person.
  if (story.required && after('contacts', text) !== undefined) return true;
  const isAccount = story.vocabulary?.take === 'message';
  if (found.kind !== 'plan') {
    const reason = found.kind === 'none' ? found.reason : undefined;
    const saysEnough = isSentence(text) || (reason !== 'small_talk' && countWords(fold(text)) >= phrase);
    const isAside = reason === 'not_a_request' && (!isAccount || readWords(text).some(isHedged));
    return goesOn || givesReason(text) || (story.required === true && saysEnough && !isAside);
  }
  const other = firstSkill(turn, found);
  if (other.serves === 'handoff') return isAccount && isSentence(text) && !speaksOf(other, text);
  if (findTicketKeys(text).length > 0) return false;
  if (givesReason(text)) return true;
  if (other.name !== task.skill) {
    const isFaint = isAccount && !found.sure && found.requests.length === 1 && !asksForMore(text);
    return (
      found.stage !== 'rules' && (goesOn || isFaint || (!other.readOnly && meansTheDraft(turn, task, other, text)))
    );
  }
  // "Actually I need to edit too" refines this request, and starts no second one.
  return (
    goesOn ||
    after('corrections', text) !== undefined ||
    namesNothing(turn, other, story, text) ||
    (isAccount && (!isSentence(String(task.slots[story.name]?.value)) || isFurtherSymptom(turn, task, other, text)))
  );
}
