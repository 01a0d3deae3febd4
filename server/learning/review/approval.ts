// What approving a draft does, once lint and the gate have passed the very files that it publishes.
import { publishSkill } from '../../catalog/commands.ts';
import { catalogStore, type RolloutRecord } from '../../catalog/records.ts';
import { type Actor, type Change, StaleChange } from '../../desk/change.ts';
import { increment } from '../../desk/counters.ts';
import { createArticle } from '../../desk/knowledge/editing.ts';
import { toParty } from '../../desk/records.ts';
import type { Case } from '../../evaluation/cases/read.ts';
import { examplesIn, nearRepeatFinder } from '../../evaluation/near-repeats.ts';
import type { Verdict } from '../../protocol/review.ts';
import type { Skill } from '../../registry/skill.ts';
import { caseIdOf } from './case-sets.ts';
import { outcomeOf, requireSound } from './inspect.ts';
import { breaksGate } from './refusals.ts';
import { type CaseRecord, type DecisionRecord, type ReviewRecord, reviewStore } from './store.ts';
import { examine, type TrialContext } from './trial.ts';

type Made = Pick<DecisionRecord, 'version' | 'rollout' | 'slug' | 'cases'>;

export async function approvalOf(
  context: TrialContext,
  actor: Actor,
  draft: ReviewRecord,
  { rollout, claims }: Verdict,
): Promise<Change<Made>> {
  const { desk, catalog } = context;
  await catalog.refresh();
  const served = catalog.rollouts();
  const { skill, article = {}, files, ...outcome } = await outcomeOf(context, draft);
  requireSound(outcome);
  if (!files) return createArticle(desk, actor, article);

  const { evaluation, claimed, registry } = await examine(context, actor, draft, { skill, files }, claims);
  if (!evaluation.passed) throw breaksGate(evaluation);
  const publication = await publishSkill(catalog.shelf(), actor, {
    files,
    rollout,
    source: 'learning',
    approved: true,
  });

  const label = { skills: [skill], draft: draft._id, by: toParty(actor.person), at: desk.clock() };
  const heldOut = heldOutOf(draft, registry.find(skill));
  const writes = [
    // A label that an operator gave the message stands.
    ...heldOut.map(({ _id, ...message }) => upsert(_id, { $setOnInsert: { ...message, ...label } })),
    ...claimed.map(claimOf).map(({ _id, ...message }) => upsert(_id, { $setOnInsert: message, $set: label })),
  ];
  const cases = new Set(writes.map(({ updateOne }) => updateOne.filter._id)).size;
  return {
    result: { version: publication.result.version, rollout: publication.result.rollout, cases },
    async apply(session) {
      // Two drafts may each pass alone and fail together. Both raise this counter, so the later is gated again.
      await increment(desk, 'draft approvals', session);
      const stored = await catalogStore(desk).rollouts.find({}, { session }).toArray();
      if (revisionsOf(stored) !== revisionsOf(served)) throw new StaleChange('The skills changed during the gate.');
      await publication.apply(session);
      if (writes.length > 0) await reviewStore(desk).cases.bulkWrite(writes, { session });
    },
  };
}

/** Revisions only rise. */
const revisionsOf = (rollouts: RolloutRecord[]) => rollouts.reduce((sum, { revision }) => sum + revision, 0);

type Message = Omit<CaseRecord, 'skills' | 'by' | 'at'>;

const upsert = (_id: string, update: { $set?: Partial<CaseRecord>; $setOnInsert: Partial<CaseRecord> }) => ({
  updateOne: { filter: { _id }, update, upsert: true },
});

/** One that nearly repeats an example would measure nothing. */
function heldOutOf({ evidence }: ReviewRecord, skill?: Skill): Message[] {
  const repeatedBy = nearRepeatFinder(examplesIn({ skills: skill ? [skill] : [], noSkill: {} }));
  return evidence
    .filter(({ heldOut, text }) => heldOut && !repeatedBy(text))
    .map(({ request, person, text, language, role }) => {
      return { _id: caseIdOf(request), person, text, language, role, source: 'held_out' };
    });
}

function claimOf({ id, text, lang, role, context }: Case): Message {
  return { _id: String(id), text, language: lang === 'zh' ? 'zh' : 'en', role, context, source: 'claimed' };
}
