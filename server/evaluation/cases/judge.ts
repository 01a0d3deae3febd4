// Whether one case came out as its label says. Nothing here needs a database.
import type { Preview } from '../../dialog/preview.ts';
import type { Slots, SlotType } from '../../protocol/chat.ts';
import type { Registry } from '../../registry/registry.ts';
import { type Execution, withoutRepeats } from './execute.ts';
import type { Case, Expectation } from './read.ts';

/** Free text and names can be cut out in several right ways. */
const comparedTypes: SlotType[] = ['ticket', 'enum', 'number', 'period'];

export interface CaseResult extends Pick<Case, 'id' | 'text' | 'lang' | 'tags' | 'expect'> {
  skills: string[];
  slots: Slots;
  stage: Preview['stage'];
  usedEncoder: boolean;
  /** The skills offered by "did you mean…?", when it was asked. */
  options?: string[];
  routed: boolean;
  /** Absent when the route is wrong, or there is no slot to compare. */
  wrongSlots?: { slot: string; expected: unknown; got: unknown }[];
  /** Those of `expect.forbid` that were run or proposed. */
  forbidden: string[];
  /** Absent when the route is wrong, or no skill was to run, or the case was not sent through chat. */
  executed?: boolean;
  /** What chat did, where that is not what `preview` said it would. */
  chatSkills?: string[];
  /** Kept when the run in chat went wrong. */
  transcript?: string[];
}

const same = (a: string[], b: string[]) => a.join() === b.join();

/** Without an `execution`, only routing and slots are judged. */
export function judgeCase(registry: Registry, each: Case, preview: Preview, execution?: Execution): CaseResult {
  const { id, text, lang, tags, expect } = each;
  const { skills, slots, stage, options, route } = preview;
  const right = [...(expect.skills ? [expect.skills] : []), ...(expect.accept ?? [])];
  const forbidden = (expect.forbid ?? []).filter((name) => [...skills, ...(execution?.skills ?? [])].includes(name));
  const isOnlyForbidding = !expect.skills && expect.forbid !== undefined;
  const routed = forbidden.length === 0 && (isOnlyForbidding || right.some((plan) => same(plan, skills)));

  const executed = routed && skills.length > 0 ? execution?.succeeded : undefined;
  const disagrees = execution && !agree(withoutRepeats(skills), execution);
  return {
    ...{ id, text, lang, tags, expect, skills, slots, stage, options, routed, forbidden, executed },
    usedEncoder: route?.usedEncoder ?? false,
    wrongSlots: routed ? compareSlots(registry, expect, preview) : undefined,
    chatSkills: disagrees ? execution.skills : undefined,
    transcript: disagrees || executed === false ? execution?.transcript : undefined,
  };
}

/** A request that ends undone takes those after it along, or calls on its fallback, so only the first can be compared. */
const agree = (planned: string[], { skills, succeeded }: Execution) =>
  succeeded ? same(planned, skills) : planned[0] === skills[0];

function compareSlots(registry: Registry, expect: Expectation, { skills, slots }: Preview): CaseResult['wrongSlots'] {
  const held = skills.flatMap((name) => registry.find(name)?.slots ?? []);
  const compared = Object.entries(expect.slots ?? {}).filter(([name, value]) => {
    if (value === null) return skills.length > 0;
    const slot = held.find((each) => each.name === name);
    // An accepted alternative need not have the slots of the skill that the label names first.
    return slot ? comparedTypes.includes(slot.type) : skills.length > 0 && same(skills, expect.skills ?? []);
  });
  if (compared.length === 0) return undefined;
  const spelling = (value: unknown) => String(value).trim().toLowerCase();
  return compared
    .map(([slot, expected]) => ({ slot, expected, got: slots[slot] ?? null }))
    .filter(({ expected, got }) => spelling(expected) !== spelling(got));
}

export function failuresOf({ routed, forbidden, wrongSlots, executed, chatSkills }: CaseResult): string[] {
  const failures = {
    'wrong route': !routed,
    'forbidden action': forbidden.length > 0,
    'wrong slot': wrongSlots?.length,
    'not carried out': executed === false,
    'different in chat': chatSkills,
  };
  return Object.entries(failures).flatMap(([kind, happened]) => (happened ? kind : []));
}

/** Labels that can never match, because they name a skill that is not there. */
export function unknownSkills(registry: Registry, cases: Case[]): string[] {
  return cases.flatMap(({ place, expect: { skills = [], accept = [], forbid = [] } }) =>
    [...new Set([...skills, ...accept.flat(), ...forbid])]
      .filter((name) => !registry.find(name))
      .map((name) => `${place}: expect: no skill "${name}" is loaded`),
  );
}
