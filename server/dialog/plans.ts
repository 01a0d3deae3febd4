// Several requests at once: those that one run already covers, and those that a sub-agent adds.
import { isDeepStrictEqual } from 'node:util';
import type { Ledger } from '../executor/ledger.ts';
import { reachedFrom } from '../registry/dependencies.ts';
import type { Skill } from '../registry/skill.ts';
import { plannedSteps, skillsAlwaysCalledBy } from '../registry/steps.ts';
import type { Request } from '../router/types.ts';
import { newTask } from './saying/endings.ts';
import { readSlots } from './slots/read.ts';
import type { Reading } from './slots/reading.ts';
import type { Filled, Task } from './state.ts';
import type { Turn } from './turn.ts';

/** Leaves out each request that another of the same message carries out anyway. */
export const folded = (turn: Turn, requests: Request[], quote: string): Request[] =>
  requests.filter((inner) => !requests.some((outer) => outer !== inner && covers(turn, outer, inner, quote)));

function covers(turn: Turn, outer: Request, inner: Request, quote: string): boolean {
  const [caller, callee] = [turn.skill(outer.skill), turn.skill(inner.skill)];
  if (!reachedFrom(caller, skillsAlwaysCalledBy, turn.mind.registry).includes(callee)) return false;
  const read = (skill: Skill, text: string) => readSlots(skill, text, turn.readingContext);
  const [own, whole] = [read(caller, outer.text), read(caller, quote)];
  const { args = {} } = plannedSteps(caller).find(({ skill }) => skill === callee.name) ?? {};

  // "Chase IT-1 and show IT-2" is two runs: whatever the inner request names must reach it through the outer one.
  return Object.entries(read(callee, inner.text)).every(([name, reading]) => {
    const wanted = substanceOf(reading);
    const slot = caller.slots.find((each) => args[name] === `\${inputs.${each.name}}`);
    const shared = slot?.type === 'ticket' && slot.required ? whole[slot.name] : undefined;
    return (
      wanted === undefined || (slot && isDeepStrictEqual(wanted, substanceOf(own[slot.name]) ?? substanceOf(shared)))
    );
  });
}

/** Undefined for words that name nothing, such as "it". */
function substanceOf(reading?: Reading): unknown {
  if (reading?.kind === 'pointer' && reading.ordinal === undefined && !reading.words) return undefined;
  return reading?.kind === 'value' ? reading.value : reading;
}

/** Each becomes a request of its own, marked as a guess, so the person confirms its values before anything is written. */
export function queueProposals(turn: Turn, { quote }: Task, proposals: Ledger['proposals']): void {
  const tasks = proposals.map(({ skill: name, slots }): Task => {
    const skill = turn.skill(name);
    // Set here, or else the ticket being talked about would take the place of the chosen one.
    const tickets = skill.slots.flatMap(({ type, name }): [string, Filled][] => {
      const value = type === 'ticket' ? slots[name] : undefined;
      return value === undefined ? [] : [[name, { value, source: 'model', confidence: 0.5 }]];
    });
    return { ...newTask(skill, quote, ''), slots: Object.fromEntries(tickets), guess: { chose: true, slots } };
  });
  turn.state.tasks.unshift(...tasks);
  turn.dropSurplusTasks();
}
