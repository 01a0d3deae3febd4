// More about a request that is already drafted: "it says error 809", "because the demo is tomorrow".
import { fold } from '../../language/fold.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Route } from '../../router/types.ts';
import { settle } from '../filling/form.ts';
import { checked } from '../filling/resolve.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { after, countWords, givesReason, isQuestion } from './cues.ts';
import { firstSkill } from './requests.ts';

/** Fewer words than this, such as "my laptop", say too little to stand by themselves. */
const sentence = 3;
const isSentence = (text: string) => countWords(fold(text.slice(0, 200))) >= sentence;

/** The slot that holds the person's own account: a description, a reason or a message. */
export function storyOf({ slots }: Skill): Slot | undefined {
  const free = slots.filter(
    ({ type, hidden, vocabulary }) => type === 'text' && !hidden && !['name', 'title'].includes(vocabulary?.take ?? ''),
  );
  return free.find(({ required }) => required) ?? free[0];
}

/** Text that is passed on word for word, as a comment or a message is. */
export const isDictated = (slot: Slot) => slot.required === true && slot.vocabulary?.take === 'quote';

export function addDetail(task: Task, story: Slot, detail: string): void {
  const value = [task.slots[story.name]?.value, detail.trim()].filter(Boolean).join('\n');
  settle(task, story, checked(story, { value, source: 'message', confidence: 1 }));
}

/** Whether a message goes on with the task's story, whatever the router made of it alone. */
export function isDetail(turn: Turn, task: Task, story: Slot, text: string, found: Route): boolean {
  if (isQuestion(text) || isDictated(story)) return false;
  const goesOn = after('continuations', after('corrections', text) ?? text) !== undefined;
  if (found.kind !== 'plan') {
    const isChatter = found.kind === 'none' && found.reason === 'not_a_request';
    return goesOn || givesReason(text) || (story.required === true && isSentence(text) && !isChatter);
  }
  const other = firstSkill(turn, found);
  if (other.serves === 'handoff' || findTicketKeys(text).length > 0) return false;
  if (givesReason(text)) return true;
  if (other.name !== task.skill) return goesOn && found.stage !== 'rules';
  return goesOn || (story.vocabulary?.take === 'message' && !isSentence(String(task.slots[story.name]?.value)));
}
