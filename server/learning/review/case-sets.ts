// The cases that a draft is held to.
import { examplesAsCases } from '../../authoring/diff/behaviour.ts';
import type { Desk } from '../../desk/desk.ts';
import { notReplaced, readProjectCases } from '../../evaluation/cases/project.ts';
import { type Case, defaultNow } from '../../evaluation/cases/read.ts';
import { digest } from '../../platform/cache.ts';
import type { CaseSet } from '../../protocol/review.ts';
import type { Registry } from '../../registry/registry.ts';
import { isRouted } from '../../registry/skill.ts';
import { spreadOver } from '../lists.ts';
import { type CaseRecord, reviewStore } from './store.ts';

/** The newest count, so that the gate stays quick. */
const mostLabelled = 1_000;
const examplesOfSkill = 20;

/** A turn's id names its person, which a case that is exported must not. */
export const caseIdOf = (turn: string) => `real-${digest(turn).slice(0, 12)}`;

type Labelled = Pick<CaseRecord, '_id' | 'text' | 'language' | 'role' | 'context' | 'skills'>;

export const asCase = ({ _id: id, text, language: lang, role, context = {}, skills }: Labelled): Case => ({
  ...{ id, place: id, text, lang, role, context, tags: [] },
  now: new Date(defaultNow),
  expect: { skills },
});

/** A case that names a skill which is not in use, such as one still on trial, waits for it. */
export async function casesOfDesk(desk: Desk, registry: Registry): Promise<Record<CaseSet, Case[]>> {
  const isInUse = ({ expect }: Case) => (expect.skills ?? []).every((name) => registry.find(name));
  const records = await reviewStore(desk).cases.find().sort({ at: -1, _id: 1 }).limit(mostLabelled).toArray();
  const labelled = records.map(asCase).filter(isInUse);
  const shipped = notReplaced((await readProjectCases()).filter(isInUse), labelled);

  const measured = new Set(shipped.flatMap(({ expect }) => expect.skills ?? []));
  const examples = registry.skills
    .filter((skill) => isRouted(skill) && !measured.has(skill.name))
    .flatMap((skill) => spreadOver(examplesAsCases(skill), examplesOfSkill));
  return { shipped, labelled, examples };
}
