// Skills that call skills.
import semver from 'semver';
import type { Fault, Path } from '../platform/schema.ts';
import { expressionsOf } from './check-card.ts';
import { inputsRead } from './expression.ts';
import type { Skill } from './skill.ts';
import { type Placed, skillsCalledBy, stepsOf } from './steps.ts';

export interface Linked {
  /** Those whose dependencies are all sound, in the order given. */
  skills: Skill[];
  faults: { skill: Skill; fault: Fault }[];
}

/** Leaves out each skill with a dependency that is missing, out of range, cyclic or misused, and those that need it. */
export function linkDependencies(skills: Skill[]): Linked {
  const byName = new Map(skills.map((skill) => [skill.name, skill]));
  const settled = new Map<string, Skill | undefined>();
  const faults: Linked['faults'] = [];

  function link(skill: Skill): Skill | undefined {
    if (!skill.dependencies) return skill;
    if (settled.has(skill.name)) return settled.get(skill.name);
    const callees = new Map<string, Skill>();
    const own: Fault[] = [];
    for (const name of Object.keys(skill.dependencies)) {
      const message = dependencyFault(skill, name, callees);
      if (message) own.push({ path: ['dependencies', name], message });
    }
    own.push(...stepsOf(skill).flatMap((placed) => [...misuses(skill, placed, callees.get(placed.step.skill ?? ''))]));
    faults.push(...own.map((fault) => ({ skill, fault })));

    const readOnly = skill.readOnly && skillsCalledBy(skill).every((name) => callees.get(name)?.readOnly);
    const linked = readOnly === skill.readOnly ? skill : { ...skill, readOnly };
    settled.set(skill.name, own.length === 0 ? linked : undefined);
    return settled.get(skill.name);
  }

  function dependencyFault(skill: Skill, name: string, callees: Map<string, Skill>): string | undefined {
    const found = byName.get(name);
    if (!found) return `no skill "${name}" is loaded`;
    const cycle = pathBetween(name, skill.name, byName);
    if (cycle) return `a cycle: ${[skill.name, ...cycle].join(' → ')}`;
    const callee = link(found);
    if (!callee) return `"${name}" is left out, for a problem of its own`;
    callees.set(name, callee);
    return rangeFault(skill, callee);
  }

  return { skills: skills.flatMap((skill) => link(skill) ?? []), faults };
}

function pathBetween(from: string, to: string, skills: Map<string, Skill>, seen = new Set()): string[] | undefined {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of Object.keys(skills.get(from)?.dependencies ?? {})) {
    const rest = pathBetween(next, to, skills, seen);
    if (rest) return [from, ...rest];
  }
}

export function rangeFault(caller: Skill, { name, version }: Skill): string | undefined {
  const range = caller.dependencies?.[name];
  if (range === undefined || !semver.satisfies(version, range))
    return `needs ${name} ${range}, and ${version} is loaded`;
}

/** A called skill asks nothing by itself, so its caller must have stopped at the same gates. */
export function gateFault(caller: Skill, callee: Skill): string | undefined {
  const gate = (['confirm', 'approval'] as const).find((each) => callee[each] && !caller[each]);
  return gate && `${callee.name} has \`${gate}\`, so a card that calls it must have it too`;
}

function* misuses(caller: Skill, { step, path, inParallel }: Placed, callee?: Skill): Generator<Fault> {
  if (!callee) return;
  const fault = (message: string, ...field: Path) => ({ path: [...path, ...field], message });
  const shed = gateFault(caller, callee);
  if (shed) yield fault(shed, 'skill');
  if (inParallel && !callee.readOnly) yield fault(`${callee.name} writes, and only reads may run in parallel`, 'skill');

  const open = callee.slots.filter(({ hidden, carried }) => !hidden || carried).map(({ name }) => name);
  const given = Object.keys(step.args ?? {});
  for (const name of given.filter((arg) => !open.includes(arg))) {
    yield fault(`${callee.name} takes only: ${open.join(', ')}`, 'args', name);
  }
  // The caller's inputs are traced in turns of their own, before the called skill has a say.
  for (const { name } of callee.slots.filter(({ sensitive }) => sensitive)) {
    const reads = [...expressionsOf(step.args?.[name], ['args'])].flatMap(({ source }) => inputsRead(source));
    for (const plain of caller.slots.filter((slot) => reads.includes(slot.name) && !slot.sensitive)) {
      yield fault(`this input of ${callee.name} is sensitive, so mark ${plain.name} sensitive too`, 'args', name);
    }
  }
  for (const { name } of callee.slots.filter((slot) => slot.required && slot.default === undefined)) {
    if (!given.includes(name)) yield fault(`${callee.name} needs this input`, 'args', name);
  }
}

/** The skills reached from one by `namesIn`, at any depth, each once. */
export function reachedFrom(
  skill: Skill,
  namesIn: (skill: Skill) => string[],
  registry: { find(name: string): Skill | undefined },
): Skill[] {
  const reached = new Set([skill]);
  for (const each of reached) for (const name of namesIn(each)) reached.add(registry.find(name) ?? skill);
  return [...reached].slice(1);
}
