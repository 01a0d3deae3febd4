import type { Choice, Slots } from '../../protocol/chat.ts';
import type { Action } from '../../registry/card-schema.ts';
import { fillFields, holds, type Scope } from '../../registry/expression.ts';
import type { Skill } from '../../registry/skill.ts';
import { word } from '../../registry/wording.ts';
import type { Turn } from '../turn.ts';

export const buttonFor = (turn: Turn, skill: Skill): Choice => ({
  label: skill.title[turn.language],
  skill: skill.name,
});

/** The buttons that a card declares, less those that do not apply or that the person could not use. */
export function cardButtons(turn: Turn, actions: Action[], scope: Scope): Choice[] {
  return actions.flatMap(({ when, label, slots, skill: name }) => {
    const skill = turn.mind.registry.find(name);
    if (!skill?.roles.includes(turn.person.role) || turn.mind.registry.isOff(name) || !holds(when, scope)) return [];
    return { label: word(label ?? skill.title, scope), skill: name, slots: fillFields(slots, scope) as Slots };
  });
}

/** Buttons for the skills that help when nothing else does. */
export const waysOut = (turn: Turn, ...jobs: NonNullable<Skill['serves']>[]): Choice[] =>
  jobs.flatMap((job) => turn.mind.registry.serving(job, turn.person.role) ?? []).map((skill) => buttonFor(turn, skill));
