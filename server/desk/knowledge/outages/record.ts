import { Refusal } from '../../../platform/errors.ts';
import type { Language } from '../../../protocol/basics.ts';
import type { OutageSummary } from '../../../protocol/outages.ts';
import type { Desk } from '../../desk.ts';
import type { OutageRecord } from '../models.ts';

export const unresolved = { resolvedAt: null };

export const linkId = (outage: string, personId: string) => `${outage}/${personId}`;

export function phaseOf({ kind, startsAt, endsAt, resolvedAt }: OutageRecord, now: Date): OutageSummary['phase'] {
  if (resolvedAt || (endsAt && endsAt <= now)) return 'resolved';
  return kind === 'maintenance' && startsAt > now ? 'planned' : 'active';
}

export const toSummary = (outage: OutageRecord, following: boolean, language: Language, now: Date): OutageSummary => ({
  id: outage._id,
  kind: outage.kind,
  phase: phaseOf(outage, now),
  title: outage.title[language],
  startsAt: outage.startsAt.toISOString(),
  endsAt: outage.endsAt?.toISOString() ?? null,
  following,
});

export async function readOpenOutage(desk: Desk, id: string): Promise<OutageRecord> {
  const outage = await desk.models.outages.findById(id).lean();
  if (!outage) throw new Refusal('not_found', { en: 'There is no such outage.', zh: '没有这条故障公告。' });
  if (phaseOf(outage, desk.clock()) !== 'resolved') return outage;
  throw new Refusal('conflict', {
    en: `“${outage.title.en}” is already over.`,
    zh: `“${outage.title.zh}”已经结束。`,
  });
}
