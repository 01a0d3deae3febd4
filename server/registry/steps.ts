// Ways through a card's steps, which may hold others.
import type { Path } from '../platform/schema.ts';
import type { Card, Step } from './card-schema.ts';
import type { OutsideCard } from './outside-schema.ts';
import { ownSignatures, type Signature } from './own-calls.ts';

export interface Placed {
  step: Step;
  path: Path;
  /** It is one of a parallel step's reads, or repairs one. */
  inParallel: boolean;
}

/** Every step, nested ones too. Each comes before those that it holds. */
export function stepsOf({ steps }: Pick<Card, 'steps'>): Placed[] {
  const walk = (list: Step[] | undefined, at: Path, inParallel: boolean): Placed[] =>
    (list ?? []).flatMap((step, index) => [
      { step, path: [...at, index], inParallel },
      ...walk(step.parallel, [...at, index, 'parallel'], true),
      ...walk(step.repair, [...at, index, 'repair'], inParallel),
    ]);
  return walk(steps, ['steps'], false);
}

/** The steps of a run in which nothing goes wrong. */
export const plannedSteps = ({ steps }: Pick<Card, 'steps'>): Step[] => steps.flatMap((step) => step.parallel ?? step);

/** The skills that steps call by name, whether or not they come to it. A sub-agent's are apart. */
export const skillsCalledBy = (card: Pick<Card, 'steps'>) => stepsOf(card).flatMap(({ step }) => step.skill ?? []);

/** The skills that every successful run calls. */
export const skillsAlwaysCalledBy = ({ steps }: Pick<Card, 'steps'>): string[] =>
  steps
    .filter(({ when }) => !when)
    .flatMap(({ skill, parallel = [] }) => skill ?? skillsAlwaysCalledBy({ steps: parallel }));

/** No step of its own writes or sends. What the skills that it calls do is added when they are linked. */
export function onlyReadsItself(
  card: Pick<Card, 'steps'> & Pick<OutsideCard, 'http' | 'code'>,
  tools: Map<string, Signature>,
) {
  const own = ownSignatures(card);
  return stepsOf(card).every(({ step: { call } }) => !call || (own.get(call) ?? tools.get(call))?.effect === 'read');
}
