// One night's work, from top to bottom. Each draft is saved together with its claim on the archive, so a night that is
// cut short loses nothing, and the next one repeats nothing.
import { randomUUID } from 'node:crypto';
import { commit } from '../desk/commit.ts';
import { alertOperators } from '../desk/delivery/alerts.ts';
import type { Desk } from '../desk/desk.ts';
import type { Understanding } from '../dialog/understanding.ts';
import { type Ask, openLanguageModel } from '../platform/llm.ts';
import type { Logger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import type { NightReport } from '../protocol/learning.ts';
import { catchUpArchive, rememberedMilliseconds } from './archive/catch-up.ts';
import { lessonsIn, type Proposal, proposalFor, wasMisunderstood } from './drafting/proposals.ts';
import { writeDraft } from './drafting/write-draft.ts';
import { groupRequests } from './grouping/group-requests.ts';
import { type Hold, holdingNight, isNightDue } from './night-lease.ts';
import type { ArchiveRecord, DraftRecord } from './records.ts';
import { learningStore } from './store.ts';

export interface NightContext {
  desk: Desk;
  understanding: Pick<Understanding, 'registry' | 'encoder' | 'model'>;
  settings: Pick<Settings, 'openai'>;
  log: Logger;
}

/** The newest are considered. */
const mostRequests = 20_000;
/** The groups with the most requests come first, and the rest wait for another night. */
const mostNewDrafts = 20;
const modelDeadlineMilliseconds = 120_000;

/** Runs the night now, after any that is in progress on any server. */
export const runNight = (context: NightContext, signal = new AbortController().signal): Promise<NightReport> =>
  holdingNight(context.desk, signal, (hold) => learn(context, hold, signal));

/** Runs the night unless it has been run since its hour, here or on another server. */
export async function runNightIfDue(
  context: NightContext,
  signal = new AbortController().signal,
): Promise<NightReport | undefined> {
  const { desk } = context;
  if (!(await isNightDue(desk))) return undefined;
  return holdingNight(desk, signal, async (hold) =>
    (await isNightDue(desk)) ? learn(context, hold, signal) : undefined,
  );
}

async function learn(context: NightContext, hold: Hold, signal: AbortSignal): Promise<NightReport> {
  const { desk, understanding, log } = context;
  const { registry, encoder } = understanding;
  const store = learningStore(desk);
  await catchUpArchive(desk, registry, signal);

  const since = new Date(desk.clock().getTime() - rememberedMilliseconds);
  const requests = await store.archive
    .find({ draft: { $exists: false }, at: { $gt: since } }, { sort: { at: -1, _id: 1 }, limit: mostRequests })
    .toArray();
  const drafts = await store.drafts.find().toArray();
  const failures = requests.filter(wasMisunderstood);
  // A draft of examples may be about many things, so it tells nothing of what a group is about.
  const subjects = drafts.filter(({ kind }) => kind !== 'examples');
  const hasNews = failures.some(({ seen }) => !seen);
  const groups = hasNews ? await groupRequests(failures, subjects, { registry, encoder }, signal) : [];
  const proposals = [
    ...groups.flatMap((group) => proposalFor(group, drafts, registry) ?? []),
    ...lessonsIn(requests, registry),
  ];

  const report: NightReport = { considered: requests.length, setAside: requests.length, drafted: [], extended: [] };
  const ask = askFor(context);
  const postponed = new Set<ArchiveRecord>();
  for (const proposal of proposals.sort((a, b) => b.requests.length - a.requests.length)) {
    signal.throwIfAborted();
    if (report.drafted.length >= mostNewDrafts && proposal.kind !== 'drafted') {
      for (const request of proposal.requests) postponed.add(request);
      continue;
    }
    // Read afresh, because tonight's earlier proposals and an operator may both have changed them.
    const current = await store.drafts.find().toArray();
    const reserved = new Set(current.filter(({ status }) => status === 'open').map(({ skill }) => skill));
    const draft = await writeDraft({ desk, registry, ask, reserved }, refreshed(proposal, current), current);
    if (!draft) continue;
    const isNew = !current.some(({ _id }) => _id === draft._id);
    await save(desk, hold, draft, proposal.requests, isNew);
    if (draft.status !== 'open') continue;
    report.setAside -= proposal.requests.length;
    if (isNew) report.drafted.push(draft._id);
    else if (![...report.drafted, ...report.extended].includes(draft._id)) report.extended.push(draft._id);
  }

  const seen = requests.filter((request) => !request.seen && !postponed.has(request)).map(({ _id }) => _id);
  await store.archive.updateMany({ _id: { $in: seen } }, { $set: { seen: true } });
  await store.nights.updateOne({ _id: 'night' }, { $set: { report } });
  await announce(desk);
  log.info(report, 'The night is done');
  return report;
}

function refreshed(proposal: Proposal, drafts: DraftRecord[]): Proposal {
  if (proposal.kind !== 'drafted') return proposal;
  return { ...proposal, draft: drafts.find(({ _id }) => _id === proposal.draft._id) ?? proposal.draft };
}

/** A connection of its own, so that a long answer neither meets chat's deadline nor makes chat rest the model. */
function askFor({ understanding, settings: { openai }, log }: NightContext): Ask | undefined {
  if (!understanding.model || !openai) return undefined;
  const model = openLanguageModel({ ...openai, concurrency: 1, deadlineMilliseconds: modelDeadlineMilliseconds });
  return model({ cause: randomUUID(), calls: [], log });
}

async function save(desk: Desk, hold: Hold, draft: DraftRecord, requests: ArchiveRecord[], isNew: boolean) {
  const { archive, drafts } = learningStore(desk);
  const { _id } = draft;
  await commit(desk, [], async (session) => {
    await hold(session);
    await archive.updateMany({ _id: { $in: requests.map(({ _id }) => _id) } }, { $set: { draft: _id } }, { session });
    if (isNew) return void (await drafts.insertOne(draft, { session }));
    const people = (await archive.distinct('person', { draft: _id }, { session })).length;
    const counts = { people, requests: await archive.countDocuments({ draft: _id }, { session }) };
    // An operator's edit since it was read must stand.
    await drafts.replaceOne(
      { _id, status: 'open', edited: draft.edited ?? { $exists: false } },
      { ...draft, ...counts },
      { session },
    );
  });
}

/** The newest draft names the news, so operators hear it once, even if the night that drafted it was cut short. */
async function announce(desk: Desk): Promise<void> {
  const { drafts } = learningStore(desk);
  const newest = await drafts.findOne({}, { sort: { createdAt: -1, _id: 1 } });
  const count = await drafts.countDocuments({ status: 'open' });
  if (!newest || count === 0) return;
  await alertOperators(desk, `drafts:${newest._id}`, {
    en: `Requests that went wrong have led to new drafts. ${count} ${count === 1 ? 'is' : 'are'} waiting for your review.`,
    zh: `根据没能处理好的请求生成了新的草稿，目前有 ${count} 份等待你审核。`,
  });
}
