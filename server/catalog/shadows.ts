// What versions in shadow would have done.
import type { Desk } from '../desk/desk.ts';
import type { RunTrace } from '../executor/trace.ts';
import { digest } from '../platform/cache.ts';
import type { ShadowFigures } from '../protocol/skills.ts';
import { countOf } from './figures.ts';
import { catalogStore, type ShadowRecord, type ShadowSide } from './records.ts';

const differencesShown = 10;

const outcomes = {
  ok: 'went_ahead',
  held: 'went_ahead',
  waiting: 'asked',
  refused: 'refused',
  cancelled: 'refused',
  failed: 'failed',
  overrun: 'failed',
} as const;

/** What a skill last did among these runs, as far as its first write. A shadow gets no further than that. */
export function sideOf(skill: string, runs: RunTrace[]): ShadowSide | undefined {
  const run = runs.findLast((each) => each.skill === skill);
  if (!run) return undefined;
  const calls = run.steps.map(({ tool }) => tool);
  const write = run.steps.findIndex(({ permission }) => permission && permission.effect !== 'read');
  if (write >= 0) return { outcome: 'went_ahead', calls: calls.slice(0, write + 1) };
  return { outcome: outcomes[run.status ?? 'failed'], calls };
}

/** A message that is sent twice has one `cause`, and counts once. */
export async function recordShadow(desk: Desk, cause: string, record: Omit<ShadowRecord, '_id' | 'at'>): Promise<void> {
  const _id = digest(`${record.skill}:${cause}`);
  await catalogStore(desk).shadows.updateOne(
    { _id },
    { $setOnInsert: { ...record, at: desk.clock() } },
    { upsert: true },
  );
}

export async function shadowFigures(desk: Desk, skill: string, version: string, since: Date): Promise<ShadowFigures> {
  const counts = {
    messages: { $sum: 1 },
    agreed: countOf({ $eq: ['$real', '$shadow'] }),
    gained: countOf({ $not: '$real' }),
    lost: countOf({ $not: '$shadow' }),
    failed: countOf({ $eq: ['$would.outcome', 'failed'] }),
  };
  const { shadows } = catalogStore(desk);
  const during = { skill, version, at: { $gte: since } };
  const differing = { $or: [{ $expr: { $ne: ['$real', '$shadow'] } }, { 'would.outcome': 'failed' }] };
  const [[totals], latest] = await Promise.all([
    shadows
      .aggregate<Omit<ShadowFigures, 'differences'>>([
        { $match: during },
        { $group: { _id: null, ...counts } },
        { $unset: '_id' },
      ])
      .toArray(),
    shadows.find({ ...during, ...differing }, { sort: { at: -1 }, limit: differencesShown }).toArray(),
  ]);
  const differences = latest.map((each) => ({ traceId: each.traceId, at: each.at.toISOString(), how: howOf(each) }));
  return { messages: 0, agreed: 0, gained: 0, lost: 0, failed: 0, ...totals, differences };
}

function howOf({ real, shadow, would }: ShadowRecord): ShadowFigures['differences'][number]['how'] {
  if (would?.outcome === 'failed') return 'failed';
  if (!real) return 'gained';
  return shadow ? 'changed' : 'lost';
}
