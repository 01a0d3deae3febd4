// What the archive calls for: a new skill, more examples or an article, for each group that is worth an operator's time.
import type { SlotWords } from '../../protocol/learning.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Group } from '../grouping/group-requests.ts';
import { groupBy, prevailing } from '../lists.ts';
import type { ArchiveRecord, DraftRecord } from '../records.ts';
import { actionOf } from './actions.ts';
import { shareSubject } from './subject.ts';
import { learnVocabulary } from './vocabulary.ts';

export type Proposal = { requests: ArchiveRecord[] } & (
  | { kind: 'skill' }
  | { kind: 'article'; skill: string }
  | { kind: 'examples'; skill: string; vocabulary?: SlotWords[] }
  /** More of what a draft has covered already. */
  | { kind: 'drafted'; draft: DraftRecord }
);

/** One person's insistence is not demand. A label is surer than a failure, so fewer people need give one. */
const peopleNeeded = { failures: 3, labels: 2 };
const labelsNeeded = 3;

export const peopleIn = (requests: ArchiveRecord[]) => new Set(requests.map(({ person }) => person)).size;

/** A run that failed was understood, so no draft would mend it. */
export const wasMisunderstood = ({ tags, label }: ArchiveRecord) =>
  !label && !tags.includes('run_failed') && tags.some((tag) => tag !== 'reworded');

export function proposalFor(group: Group, drafts: DraftRecord[], registry: Registry): Proposal | undefined {
  const { requests } = group;
  // What an earlier night passed over is not drafted merely because the rest has since been taken away.
  if (requests.every(({ seen }) => seen)) return undefined;
  const earlier = drafts.find(({ _id }) => _id === group.drafted);
  if (earlier && earlier.status !== 'approved') return { kind: 'drafted', draft: earlier, requests };
  if (peopleIn(requests) < peopleNeeded.failures) return undefined;

  const searcher = prevailing(
    requests.map(({ tags, routed }) => (tags.includes('no_article') ? routed : undefined)),
    0.6,
  );
  // An article that was written and does not help needs an editor, whom its own feedback tells.
  if (searcher) return earlier?.kind === 'article' ? undefined : { kind: 'article', skill: searcher, requests };

  const meant = prevailing(
    requests.map(({ meant }) => meant),
    0.5,
  );
  const skill = [meant, earlier?.skill, group.known].find((name) => name && registry.find(name));
  if (skill) {
    // Those who reached the skill and turned it down did not lack examples.
    const missed = requests.filter(({ routed }) => routed !== skill);
    return peopleIn(missed) < peopleNeeded.failures ? undefined : { kind: 'examples', skill, requests: missed };
  }
  return isNoise(group) ? undefined : { kind: 'skill', requests };
}

/** Small talk, or odds and ends that are alike only in being out of scope. */
function isNoise({ known, requests }: Group): boolean {
  if (known !== 'out_of_scope') return known !== undefined;
  return !shareSubject(requests) && !actionOf(requests.map(({ text }) => text));
}

/** What people taught by picking, confirming and correcting. They have named the skill, so it needs no grouping. */
export function lessonsIn(requests: ArchiveRecord[], registry: Registry): Proposal[] {
  const taught = requests.filter(({ label, rewordings }) => label ?? rewordings);
  const bySkill = groupBy(taught, ({ label, rewordings }) => label ?? rewordings?.[0]?.skill ?? '');
  return [...bySkill].flatMap(([name, own]): Proposal[] => {
    const skill = registry.find(name);
    if (!skill) return [];
    const labelled = own.filter(({ label }) => label);
    const areEnough = labelled.length >= labelsNeeded && peopleIn(labelled) >= peopleNeeded.labels;
    const { vocabulary, requests: reworded } = learnVocabulary(skill, own);
    const behind = [...new Set([...(areEnough ? labelled : []), ...reworded])];
    return behind.length > 0 ? [{ kind: 'examples', skill: name, vocabulary, requests: behind }] : [];
  });
}
