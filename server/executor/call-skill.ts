// One skill calling another. The called one keeps its roles, preconditions, tools, fields and budget.
import { phrases as en } from '../language/en/phrases.ts';
import { phrases as zh } from '../language/zh/phrases.ts';
import { Refusal } from '../platform/errors.ts';
import type { Slots, SlotValue, View } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import { gateFault, rangeFault } from '../registry/dependencies.ts';
import { fill, type Scope } from '../registry/expression.ts';
import { labelOf } from '../registry/labels.ts';
import type { Skill } from '../registry/skill.ts';
import { word } from '../registry/wording.ts';
import { evaluating, RunFailure } from './failure.ts';
import type { Run } from './run.ts';

/** `data` holds only what the called skill's own fields let it see. */
export interface Answer {
  reply: string;
  data: unknown;
  view: View;
}

/** Checked at load too, but versions are swapped while the desk runs, and differ from person to person. */
export function calleeOf(run: Run, name: string): Skill {
  const callee = run.bench.skills.find(name);
  if (!callee || run.bench.skills.isOff(name)) throw new RunFailure(`the skill ${name} is not in service`);
  const fault = run.isInside(name) ? `a cycle through ${name}` : rangeFault(run.skill, callee);
  if (fault) throw new RunFailure(fault);
  return callee;
}

export function requireRole({ roles, title }: Skill, { role }: Person): void {
  if (!roles.includes(role))
    throw new Refusal('forbidden', { en: en.notAllowed(title.en), zh: zh.notAllowed(title.zh) });
}

export async function callSkill(run: Run, callee: Skill, step: string, args: Record<string, unknown>): Promise<Answer> {
  requireRole(callee, run.scope.me);
  const writesUnseen = run.skill.readOnly && !run.skill.confirm && !callee.readOnly;
  const fault = writesUnseen ? `${callee.name} now writes` : gateFault(run.skill, callee);
  if (fault) throw new RunFailure(fault);

  const scope = evaluating(() => scopeOf(callee, args as Slots, run.scope));
  const inputs = Object.fromEntries(Object.entries(scope.inputs).filter(([, value]) => value !== null));
  const inner = run.calling(callee, scope, step);
  const waiting = run.ledger.approvals.length;
  run.ledger.expect(callee.inputSchema, { ...args, ...inputs }, 'input');
  await inner.checkPreconditions([]);
  const { data, view } = await inner.runSteps();

  const { reply, awaiting } = callee.output;
  const isHeld = run.ledger.approvals.slice(waiting).some(({ holdsAll }) => holdsAll);
  const wording = isHeld ? awaiting : reply;
  const words = wording ? evaluating(() => word(wording, scope)) : { en, zh }[scope.say.language].awaitingApproval;
  return { reply: words, data, view };
}

/** Whether a call with these values will wait for a handler. A skill that is out of service fails only when called. */
export function callNeedsApproval(run: Run, name: string, step: string, args: Record<string, unknown>): boolean {
  const callee = run.bench.skills.find(name);
  if (!callee || run.isInside(name) || run.bench.outside?.isFailing(callee)) return false;
  return run.calling(callee, scopeOf(callee, args as Slots, run.scope), step).needsApproval();
}

/** A caller's values count as edits of the defaults: a card may trust what it `proposed` itself, and not its caller. */
function scopeOf(skill: Skill, args: Slots, { me, say }: Scope): Scope {
  const scope: Scope = { inputs: {}, proposed: {}, labels: {}, steps: {}, result: null, me, say };
  for (const { name } of skill.slots) scope.inputs[name] = args[name] ?? null;
  for (const slot of skill.slots) {
    const byDefault = slot.default === undefined ? null : (fill(slot.default, scope) as SlotValue | null);
    const value = args[slot.name] ?? byDefault;
    scope.inputs[slot.name] = value;
    scope.proposed[slot.name] = slot.default === undefined ? value : byDefault;
    scope.labels[slot.name] = labelOf(slot, value === null ? undefined : { value }, scope);
  }
  return scope;
}
