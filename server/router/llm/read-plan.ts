import { fieldsOf, type Ignore, Nonsense, nameAmong } from '../../platform/llm-reply.ts';
import type { Slots } from '../../protocol/chat.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Decision, Request } from '../types.ts';
import { type Ground, grounded, ownWords } from './ground.ts';
import { guessableSlots, mostRequests, noSkillReasons } from './prompt.ts';

/** What is left of a model's plan once everything that it had no right to say is dropped. */
export function readPlan(reply: unknown, skills: Skill[], ground: Ground, ignore: Ignore): Decision {
  const { requests: entries, no_skill: reason } = fieldsOf(reply, ['requests', 'no_skill'], ignore);
  if (!Array.isArray(entries)) throw new Nonsense('"requests" must be a list.');
  if (entries.length > mostRequests) throw new Nonsense(`"requests" may hold at most ${mostRequests} entries.`);
  if (entries.length === 0) return { kind: 'none', reason: nameAmong(noSkillReasons, reason) ?? 'out_of_scope' };

  // A lone request owns the whole message, so the model cannot cut away what the slot readers should see.
  const isAlone = entries.length === 1;
  const requests: Request[] = [];
  for (const entry of entries) {
    const fields = fieldsOf(entry, ['skill', 'text', 'slots'], ignore);
    const skill = skills.find(({ name }) => nameAmong([name], fields.skill));
    if (!skill) {
      ignore(typeof fields.skill === 'string' ? fields.skill : 'skill');
      continue;
    }
    const text = (!isAlone && typeof fields.text === 'string' && ownWords(fields.text, ground.text)) || ground.text;
    if (requests.some((other) => other.skill === skill.name && other.text === text)) continue;
    requests.push({
      skill: skill.name,
      text,
      guess: { chose: true, slots: readSlots(fields.slots, skill, ground, ignore) },
    });
  }
  if (requests.length === 0)
    throw new Nonsense(`"skill" must be one of: ${skills.map(({ name }) => name).join(', ')}.`);
  return { kind: 'plan', requests };
}

function readSlots(written: unknown, skill: Skill, ground: Ground, ignore: Ignore): Slots {
  const slots = guessableSlots(skill);
  const names = slots.map(({ name }) => name);
  const fields = fieldsOf(written ?? {}, names, ignore);
  const values: Slots = {};
  for (const slot of slots.filter(({ name }) => name in fields)) {
    const value = grounded(slot, fields[slot.name], ground);
    if (value === undefined) ignore(slot.name);
    else values[slot.name] = value;
  }
  return values;
}
