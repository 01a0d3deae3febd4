// Editing and deciding. Each is committed only if the draft is still the one that was checked.
import type { ClientSession } from 'mongoose';
import { asError } from '../../authoring/lint/lint.ts';
import { audited } from '../../desk/audit.ts';
import { type Actor, type Change, StaleChange, unchanged } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { requireOperator } from '../../desk/policy.ts';
import { toParty } from '../../desk/records.ts';
import { maskSecrets } from '../../language/secrets.ts';
import type { DraftFiles, Verdict } from '../../protocol/review.ts';
import { approvalOf } from './approval.ts';
import { revisionOf, withEdits } from './files.ts';
import { requireSound } from './inspect.ts';
import { alreadyDecided, changedMeanwhile, editedByAnother } from './refusals.ts';
import { type ReviewRecord, readDraft, reviewStore } from './store.ts';
import type { TrialContext } from './trial.ts';

export async function editDraft(
  { desk }: TrialContext,
  actor: Actor,
  { id, revision, files }: { id: string; revision: string; files: DraftFiles },
): Promise<Change<ReviewRecord>> {
  requireOperator(actor.person);
  const draft = await readDraft(desk, id);
  if (draft.status !== 'open') throw alreadyDecided(draft);
  const { content, problems } = withEdits(draft, files);
  requireSound({ findings: problems.map(asError) });
  if (revisionOf(content) === revisionOf(draft)) return unchanged(draft);
  if (revision !== revisionOf(draft)) throw changedMeanwhile(draft);

  const fields = { ...content, edited: { by: toParty(actor.person), at: desk.clock() } };
  const values = { draft: id, skill: content.skill, from: revision, to: revisionOf(content) };
  return audited(desk, actor, { action: 'editDraft', values }, { ...draft, ...fields }, (session) =>
    amend(desk, draft, fields, session),
  );
}

export async function decideOnDraft(
  context: TrialContext,
  actor: Actor,
  { id, ...input }: Verdict & { id: string },
): Promise<Change<ReviewRecord>> {
  requireOperator(actor.person);
  const { desk } = context;
  const draft = await readDraft(desk, id);
  const status = input.verdict === 'approve' ? 'approved' : 'rejected';
  if (draft.status !== 'open') {
    if (draft.status === status && isRepeat(draft, input)) return unchanged(draft);
    throw alreadyDecided(draft);
  }
  requireRead(draft, actor, input);

  const approval = status === 'approved' ? await approvalOf(context, actor, draft, input) : undefined;
  const reason = maskSecrets(input.reason?.trim() ?? '').text || undefined;
  const decision = { ...approval?.result, by: toParty(actor.person), at: desk.clock(), reason };
  const { kind, skill } = draft;
  const values = { draft: id, kind, skill, revision: revisionOf(draft), ...approval?.result };
  const entry = { action: `${input.verdict}Draft`, values, reason: reason ?? null };
  return audited(desk, actor, entry, { ...draft, status, decision }, async (session) => {
    await amend(desk, draft, { status, decision }, session);
    await approval?.apply(session);
  });
}

/** The same verdict on the same text is a second click, and gets the first answer. */
function isRepeat(draft: ReviewRecord, { rollout, revision = revisionOf(draft) }: Verdict): boolean {
  const chosen = draft.decision?.rollout;
  return revision === revisionOf(draft) && (!rollout || !chosen || rollout === chosen);
}

function requireRead(draft: ReviewRecord, { person }: Actor, { verdict, revision }: Verdict): void {
  if (revision && revision !== revisionOf(draft)) throw changedMeanwhile(draft);
  const editor = draft.edited?.by;
  if (verdict === 'approve' && !revision && editor && editor.id !== person.id) throw editedByAnother(editor.name);
}

async function amend(desk: Desk, read: ReviewRecord, fields: Partial<ReviewRecord>, session: ClientSession) {
  const { drafts } = reviewStore(desk);
  const stored = await drafts.findOneAndUpdate({ _id: read._id, status: 'open' }, { $set: fields }, { session });
  if (!stored || revisionOf(stored) !== revisionOf(read)) throw new StaleChange('The draft has changed meanwhile.');
}
