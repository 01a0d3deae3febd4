// Failed requests to groups that ask for the same thing. It runs in a thread of its own, on plain data.
import { closeness } from '../../desk/knowledge/meaning.ts';
import { findCommunities } from './communities.ts';
import { addTo } from './meanings.ts';
import { type Known, meaningReader, type Point, type Text, wordingsOf } from './points.ts';

export interface Grouping {
  texts: Text[];
  /** Examples of what the router knows already, by skill or by reason to run none. */
  known: Known[];
  /** The labels of `known` that are no skills. */
  reasons: string[];
  /** The evidence of earlier drafts, by their ids. */
  drafted: Known[];
  wordGroups: Record<string, string[]>;
}

export interface FoundGroup {
  /** Places among the texts, the most typical first. */
  places: number[];
  /** The label of the known examples, and the earlier draft, that ask for the same thing. */
  known?: string;
  drafted?: string;
}

/** Points are compared pair by pair only within blocks of this size, which keeps the time near linear. */
const blockSize = 600;
/** How much of their likeness two sets must share to be about the same thing. */
const kinship = { group: 0.6, drafted: 0.55, known: 0.8 };
/** How a message's likeness to an existing skill weighs against its likeness to its group. */
const homePull = 0.75;

/** A few messages can be alike by chance, so a small group has to be tighter than a large one. */
const isCoherent = ({ size, cohesion }: Gist) => cohesion >= 0.03 + 0.55 / size;

/** What a set of meanings has in common. `cohesion` is the mean likeness of two of them. */
interface Gist {
  size: number;
  mean: Float32Array;
  cohesion: number;
}

export default function findGroups({ texts, known, reasons, drafted, wordGroups }: Grouping): FoundGroup[] {
  const meaningOf = meaningReader(known);
  const wordings = wordingsOf(texts, known, wordGroups);
  const points = texts.map((text, place): Point => {
    return { place, language: text.language, meaning: meaningOf(text), wording: wordings[place] ?? new Map() };
  });

  const groups: { members: Point[]; gist: Gist }[] = [];
  const found = blocksOf(points).flatMap(findCommunities);
  for (const members of found.sort((a, b) => b.length - a.length)) {
    const gist = gistOf(members.map(({ meaning }) => meaning));
    if (!isCoherent(gist)) continue;
    const twin = nearest(gist, groups, kinship.group);
    if (twin) twin.members.push(...members);
    else groups.push({ members, gist });
  }

  const gistsOf = (labelled: Known[]) =>
    [...new Set(labelled.map(({ label }) => label))].map((label) => ({
      label,
      gist: gistOf(labelled.filter((each) => each.label === label).map(meaningOf)),
    }));
  const [labels, drafts] = groups.length > 0 ? [gistsOf(known), gistsOf(drafted)] : [[], []];
  const skills = labels.filter(({ label }) => !reasons.includes(label)).map(({ gist }) => gist);
  return groups.map(({ members, gist }) => {
    const twin = nearest(gist, labels, kinship.known)?.label;
    const kept = twin ? members : members.filter((member) => !isStray(member, gist, skills));
    return {
      places: inOrderAlong(gist.mean, kept).map(({ place }) => place),
      known: twin,
      drafted: nearest(gist, drafts, kinship.drafted)?.label,
    };
  });
}

/** People also cancel what was rightly understood. As an example of a new skill, such a message would rob the old. */
function isStray({ meaning }: Point, { size, mean, cohesion }: Gist, skills: Gist[]): boolean {
  const withOthers = (size * closeness(meaning, mean) - 1) / (size - 1) / Math.sqrt(cohesion);
  return skills.some((skill) => (homePull * closeness(meaning, skill.mean)) / tightnessOf(skill) > withOthers);
}

const tightnessOf = ({ cohesion }: Gist) => Math.sqrt(Math.max(cohesion, 0.03));

function gistOf(meanings: Float32Array[]): Gist {
  const size = meanings.length;
  const mean = new Float32Array(meanings[0]?.length ?? 0);
  for (const meaning of meanings) addTo(mean, meaning, 1 / size);
  return { size, mean, cohesion: size > 1 ? (size * closeness(mean, mean) - 1) / (size - 1) : 1 };
}

function nearest<Other extends { gist: Gist }>(own: Gist, others: Other[], least: number): Other | undefined {
  const shareOf = (other: Gist) => closeness(own.mean, other.mean) / (tightnessOf(own) * tightnessOf(other));
  return others
    .map((other) => ({ other, share: shareOf(other.gist) }))
    .filter(({ share }) => share >= least)
    .sort((a, b) => b.share - a.share)[0]?.other;
}

const inOrderAlong = (direction: Float32Array, points: Point[]) =>
  points
    .map((point) => ({ point, extent: closeness(direction, point.meaning) }))
    .sort((a, b) => b.extent - a.extent)
    .map(({ point }) => point);

/** Halves the points, again and again, across the direction in which they differ most, so that like stays with like. */
function blocksOf(points: Point[]): Point[][] {
  if (points.length <= blockSize) return [points];
  let halves = [points.slice(0, points.length / 2), points.slice(points.length / 2)];
  for (let round = 0; round < 6; round++) {
    const [a, b] = halves.map((half) => gistOf(half.map(({ meaning }) => meaning)).mean);
    const ordered = a && b ? inOrderAlong(addTo(a, b, -1), points) : points;
    halves = [ordered.slice(0, points.length / 2), ordered.slice(points.length / 2)];
  }
  return halves.flatMap(blocksOf);
}
