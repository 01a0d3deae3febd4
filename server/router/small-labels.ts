// How a label with a few examples holds its own beside those with hundreds.
import { model } from '../platform/encoder/model.ts';
import { dot } from '../platform/vectors.ts';
import type { Costs, Lesson } from './svm.ts';
import { withLength } from './weights.ts';

/** A small label claims an example that it scores above this. */
const claimScore = -0.4;
/** What the smallest labels gain besides their closeness. More reaches them more often, and takes more from the rest. */
const allowance = 0.1;
/** Their margins are divided by 1 less this. */
const stretch = 0.35;
/** More keeps more of what the larger skills had, and reaches the smallest less often. */
const mostHandicap = 0.35;
/** Stands in for the closeness when there is no encoder. */
const usualCloseness = 0.38;

export interface Standing {
  name: string;
  /** 1 for a label of the usual size. */
  size: number;
  /** 0 from half the usual size up, and 1 at about a twentieth of it. */
  scarcity: number;
  /** The topics of a scarce label's examples, when there is an encoder. */
  topics: Float32Array[];
}

/** Its examples say what no skill covered when they were written, so a newer skill may overrule them. */
export const givesWay = 'out_of_scope';

export function standingsOf(labels: { name: string; count: number }[]): Standing[] {
  // Each example has a vote, so that many small labels do not make the large ones look unusual.
  const votes = labels.flatMap(({ count }) => Array<number>(count).fill(count)).sort((a, b) => a - b);
  const usualCount = votes[Math.floor(votes.length / 3)] ?? 1;
  return labels.map(({ name, count }) => {
    const size = count / usualCount;
    return { name, size, scarcity: Math.min(1, Math.max(0, -Math.log10(2 * size))), topics: [] };
  });
}

/** A small label pays more for a miss, and less for claiming a large label's example. */
export const costsOf = ({ size }: Standing): Costs => ({
  miss: 3 / size ** 0.8,
  claim: 2 * Math.min(1, 2 * size) ** 1.5,
});

/** The out-of-scope examples that a small label claims, although it is being taught not to. */
export function overruled(lessons: Lesson[], standings: Standing[]): Set<Lesson> {
  const isClaimed = ({ row, scores }: Lesson) =>
    standings.some(({ scarcity }, label) => scarcity > 0 && label !== row.label && (scores[label] ?? -1) > claimScore);
  return new Set(lessons.filter((lesson) => standings[lesson.row.label]?.name === givesWay && isClaimed(lesson)));
}

/** The part of a centred vector that tells what a text is about, whatever its language. */
export const topicDirection = (vector: Float32Array) => withLength(vector.subarray(-model.width), 1);

/**
 * A small label has seen too few wordings to score a new one highly. So it gains as much as the text is close to its
 * examples, and its scale is stretched, which keeps it from winning the texts that fit no label.
 */
export function liftedMargin({ scarcity, topics }: Standing, score: number, topic?: Float32Array): number {
  if (scarcity === 0) return score;
  const closeness = topic ? closenessOf(topic, topics) : usualCloseness;
  return (score + scarcity * (closeness + allowance)) / (1 - scarcity * stretch);
}

/** A small label's gain comes from the topic, which says little when a larger skill serves that topic too. */
export const handicapOf = ({ scarcity }: Standing) => scarcity * mostHandicap;

/** The mean cosine to the two nearest examples. */
function closenessOf(topic: Float32Array, examples: Float32Array[]): number {
  const [nearest = 0, next = nearest] = examples.map((example) => dot(example, topic)).sort((a, b) => b - a);
  return (nearest + next) / 2;
}
