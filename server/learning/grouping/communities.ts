// Splits a few hundred points into groups. Its time grows with the square of their number.
import { UndirectedGraph } from 'graphology';
import louvainModule from 'graphology-communities-louvain';
import { closeness } from '../../desk/knowledge/meaning.ts';
import type { Point } from './points.ts';

// The package's types describe an ES module, and it is not one.
const louvain = louvainModule as unknown as typeof louvainModule.default;

const wordingShare = 0.3;
/** Each point is tied to its nearest in the other language too, or the languages would keep to themselves. */
const neighbours = { ownLanguage: 6, otherLanguage: 4 };
const weakestTie = 0.04;
const resolution = 1.1;
/** Groups are one when their members are, across them, this share as alike as within them. */
const sameGroup = 0.3;
/** A point that fits its group no better than this beyond the next is left out. */
const clearMargin = 0.1;
/** With fewer points of a language than this, what they all share is more likely their subject than their manner. */
const manyPoints = 30;

/** Rows and columns are places among the points. The diagonal is 0. */
type Likeness = Float32Array[];
type Group = number[];

export function findCommunities(points: Point[]): Point[][] {
  const likeness = likenessOf(points);
  let groups = neighbourhoods(points, likeness);
  for (let round = 0; round < 2; round++) {
    for (let step = 0; step < 3; step++) groups = reassigned(groups, likeness);
    groups = merged(groups, likeness);
  }
  // With its doubtful members gone, a group is a better judge of who belongs.
  for (let step = 0; step < 3; step++) groups = reassigned(groups, likeness, clearMargin);
  return groups.map((group) => group.flatMap((at) => points[at] ?? []));
}

const sumOver = (row: Float32Array | undefined, group: Group) => group.reduce((sum, at) => sum + (row?.[at] ?? 0), 0);

/** How alike each pair is, beyond what all the points of their languages have in common. */
function likenessOf(points: Point[]): Likeness {
  const rows = points.map(() => new Float32Array(points.length));
  const holders = new Map<number | string, { at: number; weight: number }[]>();
  for (const [at, { meaning, wording }] of points.entries()) {
    const row = rows[at] ?? new Float32Array();
    for (const [term, weight] of wording) {
      const earlier = holders.get(term) ?? [];
      holders.set(term, earlier);
      earlier.push({ at, weight });
      for (const other of earlier) row[other.at] = (row[other.at] ?? 0) + wordingShare * weight * other.weight;
    }
    for (let other = 0; other <= at; other++) {
      row[other] = (row[other] ?? 0) + (1 - wordingShare) * closeness(meaning, points[other]?.meaning ?? meaning);
      (rows[other] ?? row)[at] = row[other] ?? 0;
    }
  }

  const places = (language: string) => [...points.keys()].filter((at) => points[at]?.language === language);
  const languages = [places('en'), places('zh')];
  const centreRows = (matrix: Likeness) => {
    for (const row of matrix) {
      for (const group of languages) {
        const mean = sumOver(row, group) / (group.length + manyPoints);
        for (const at of group) row[at] = (row[at] ?? 0) - mean;
      }
    }
    return matrix;
  };
  const centred = centreRows(centreRows(rows).map((row, at) => row.map((_, other) => rows[other]?.[at] ?? 0)));
  const lengths = centred.map((row, at) => Math.sqrt(row[at] ?? 0) || 1);
  return centred.map((row, at) =>
    row.map((value, other) => (other === at ? 0 : value / ((lengths[at] ?? 1) * (lengths[other] ?? 1)))),
  );
}

function neighbourhoods(points: Point[], likeness: Likeness): Group[] {
  const graph = new UndirectedGraph<object, { weight: number }>();
  for (const at of points.keys()) graph.addNode(at);
  for (const [at, row] of likeness.entries()) {
    const nearest = [...row.keys()]
      .filter((other) => (row[other] ?? 0) > weakestTie)
      .sort((a, b) => (row[b] ?? 0) - (row[a] ?? 0));
    const isOwn = (other: number) => points[other]?.language === points[at]?.language;
    const own = nearest.filter(isOwn).slice(0, neighbours.ownLanguage);
    for (const other of [...own, ...nearest.filter((each) => !isOwn(each)).slice(0, neighbours.otherLanguage)]) {
      graph.updateEdge(at, other, ({ weight = 0 }) => ({ weight: weight + (row[other] ?? 0) }));
    }
  }
  const groups = new Map<number, Group>();
  for (const [at, community] of Object.entries(louvain(graph, { resolution, randomWalk: false }))) {
    groups.set(community, [...(groups.get(community) ?? []), Number(at)]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function meanBetween(a: Group, b: Group, likeness: Likeness): number {
  const pairs = a.length * b.length - (a === b ? a.length : 0);
  return a.reduce((sum, at) => sum + sumOver(likeness[at], b), 0) / pairs;
}

const tightnessOf = (group: Group, likeness: Likeness) =>
  Math.sqrt(Math.max(meanBetween(group, group, likeness), 0.01));

/** Moves each point to the group whose other members it is most like. */
function reassigned(groups: Group[], likeness: Likeness, margin = 0): Group[] {
  const homes = groups.map((group) => ({ group, held: new Set(group), tightness: tightnessOf(group, likeness) }));
  const next: Group[] = groups.map(() => []);
  for (const [at, row] of likeness.entries()) {
    const fits = homes.map(
      ({ group, held, tightness }) => sumOver(row, group) / (group.length - Number(held.has(at))) / tightness,
    );
    const [best = 0, second = 0] = fits.toSorted((a, b) => b - a);
    if (best - Math.max(second, 0) > margin) next[fits.indexOf(best)]?.push(at);
  }
  return next.filter((group) => group.length > 1);
}

function merged(groups: Group[], likeness: Likeness): Group[] {
  const sized = groups
    .filter(({ length }) => length > 2)
    .map((group) => [group, tightnessOf(group, likeness)] as const);
  const [closest] = sized
    .flatMap(([a, tightA], at) =>
      sized.slice(0, at).map(([b, tightB]) => ({ a, b, share: meanBetween(a, b, likeness) / (tightA * tightB) })),
    )
    .sort((x, y) => y.share - x.share);
  if (!closest || closest.share < sameGroup) return groups;
  const { a, b } = closest;
  return merged([...groups.filter((group) => group !== a && group !== b), [...a, ...b]], likeness);
}
