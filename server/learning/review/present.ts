import type { Actor } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { requireOperator } from '../../desk/policy.ts';
import { type Party, toRef } from '../../desk/records.ts';
import type { DraftStatus } from '../../protocol/learning.ts';
import { type DraftDetail, type DraftList, type ReviewedDraft, reviewLimits } from '../../protocol/review.ts';
import { presentDraft } from '../present-draft.ts';
import { learningStore } from '../store.ts';
import { filesOfDraft, revisionOf } from './files.ts';
import { type ReviewRecord, readDraft, reviewStore } from './store.ts';

export const signed = ({ by, at }: { by: Party; at: Date }) => ({ by: toRef(by), at: at.toISOString() });

function present({ edited, decision, ...draft }: ReviewRecord): ReviewedDraft {
  return {
    ...presentDraft(draft),
    revision: revisionOf(draft),
    edited: edited && signed(edited),
    decision: decision && { ...decision, ...signed(decision) },
  };
}

export const detailOf = (draft: ReviewRecord): DraftDetail => ({ draft: present(draft), files: filesOfDraft(draft) });

export async function showDraft(desk: Desk, actor: Actor, id: string): Promise<DraftDetail> {
  requireOperator(actor.person);
  return detailOf(await readDraft(desk, id));
}

/** Every open draft, with those that most people asked for first; or the latest that were decided. */
export async function listDrafts(desk: Desk, actor: Actor, status: DraftStatus = 'open'): Promise<DraftList> {
  requireOperator(actor.person);
  const found = reviewStore(desk).drafts.find({ status });
  const sorted =
    status === 'open'
      ? found.sort({ people: -1, _id: 1 })
      : found.sort({ 'decision.at': -1 }).limit(reviewLimits.inPage);
  const [drafts, night] = await Promise.all([sorted.toArray(), learningStore(desk).nights.findOne()]);
  return {
    drafts: drafts.map(present),
    lastNight: night?.report && { ...night.report, at: night.doneAt.toISOString() },
  };
}
