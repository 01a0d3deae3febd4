// Notices when several people report the same thing within minutes, and prompts the handlers once.
import { Refusal } from '../../../platform/errors.ts';
import type { Cluster } from '../../../protocol/outages.ts';
import { audited } from '../../audit.ts';
import type { Actor, Change } from '../../change.ts';
import { commit } from '../../commit.ts';
import { outboxRow } from '../../delivery/outbox.ts';
import type { Desk } from '../../desk.ts';
import { listStaff } from '../../people.ts';
import { requireStaff } from '../../policy.ts';
import { clip } from '../../text.ts';
import { keyOf, openStatuses } from '../../tickets/record.ts';
import type { ClusterRecord } from '../models.ts';
import { namedIn } from '../services.ts';
import { isAlike, type Report, readReports, reportFields, textOf } from './likeness.ts';

const minute = 60_000;
const peopleNeeded = 3;
const within = 15 * minute;
/** A cluster takes in further reports, with no new prompt, until it has had none for this long. */
const lingers = 60 * minute;
const shownFor = 24 * 60 * minute;
const mostReports = 500;

const openIncidents = { kind: 'incident' as const, status: { $in: openStatuses }, imported: { $exists: false } };

export async function spotClusters(desk: Desk): Promise<void> {
  const { models } = desk;
  const now = desk.clock();
  const recent = await models.tickets
    .find({ ...openIncidents, createdAt: { $gte: new Date(+now - within) } }, reportFields)
    .sort({ createdAt: -1 })
    .limit(mostReports)
    .lean();
  if (recent.length === 0) return;

  const clusters = await models.clusters.find({ lastAt: { $gte: new Date(+now - lingers) } }).lean();
  const placed = new Set([...clusters.flatMap(({ tickets }) => tickets), ...(await linkedAmong(desk, recent))]);
  const unplaced = recent.filter(({ _id }) => !placed.has(_id)).reverse();
  if (unplaced.length < (clusters.length > 0 ? 1 : peopleNeeded)) return;

  const loose = new Set(await readReports(desk, unplaced));
  for (const cluster of clusters) await grow(desk, cluster, loose);
  for (const seed of loose) {
    const group = [...loose].filter((report) => report === seed || isAlike(seed, report));
    const people = new Set(group.map(({ ticket }) => ticket.requester.id)).size;
    if (people < peopleNeeded) continue;
    for (const report of group) loose.delete(report);
    await raise(desk, seed, group, people);
  }
}

/** Moves the reports that are like the cluster's first ones out of `loose`, and into it. */
async function grow(desk: Desk, cluster: ClusterRecord, loose: Set<Report>): Promise<void> {
  const first = { _id: { $in: cluster.tickets.slice(0, peopleNeeded) } };
  const founders = await readReports(desk, await desk.models.tickets.find(first, reportFields).lean());
  const joining = [...loose].filter((report) => founders.some((founder) => isAlike(founder, report)));
  if (joining.length === 0) return;
  for (const report of joining) loose.delete(report);
  await desk.models.clusters.updateOne(
    { _id: cluster._id },
    { $addToSet: { tickets: { $each: joining.map(({ ticket }) => ticket._id) } }, $set: { lastAt: desk.clock() } },
  );
}

async function raise(desk: Desk, { ticket: seed }: Report, group: Report[], people: number): Promise<void> {
  const now = desk.clock();
  const { _id, createdAt } = group[0]?.ticket ?? seed;
  const cluster = { tickets: group.map(({ ticket }) => ticket._id), since: createdAt, lastAt: now, dismissed: false };
  const [key, title] = [keyOf(seed._id), clip(seed.title, 60)];
  const prompt = {
    en: `This may be an outage: ${people} people have just reported faults like ${key} (${title}). Post it, or link their tickets, on the Outages page.`,
    zh: `可能发生了故障：刚刚有 ${people} 人报告了与 ${key}（${title}）类似的问题。可以在“服务状态”页面发布公告或关联这些工单。`,
  };
  const notices = (await listStaff(desk)).map((handler) => outboxRow(handler, now, prompt));
  await commit(desk, [], async (session) => {
    const saved = await desk.models.clusters.updateOne({ _id }, { $setOnInsert: cluster }, { upsert: true, session });
    if (saved.upsertedCount > 0) await desk.models.outbox.insertMany(notices, { session, lean: true });
  });
}

/** Each with its tickets that are still open and linked to no outage. One that has none left is not shown. */
export async function listClusters(desk: Desk, actor: Actor): Promise<Cluster[]> {
  requireStaff(actor.person);
  const { models } = desk;
  const clusters = await models.clusters
    .find({ dismissed: false, lastAt: { $gte: new Date(+desk.clock() - shownFor) } })
    .sort({ lastAt: -1 })
    .lean();
  const services = await models.services.find().lean();

  const listed = clusters.map(async ({ _id, since, tickets: numbers }) => {
    const open = await models.tickets
      .find({ _id: { $in: numbers }, ...openIncidents }, reportFields)
      .sort({ _id: 1 })
      .lean();
    const linked = new Set(await linkedAmong(desk, open));
    const tickets = open.filter((ticket) => !linked.has(ticket._id));
    const named = tickets.flatMap((ticket) => namedIn(textOf(ticket), services));
    const common = services.filter((service) => named.filter((each) => each === service).length * 2 > tickets.length);
    return {
      id: String(_id),
      since: since.toISOString(),
      tickets: tickets.map((ticket) => ({ key: keyOf(ticket._id), title: ticket.title })),
      services: common.map((service) => service._id),
    };
  });
  return (await Promise.all(listed)).filter(({ tickets }) => tickets.length > 0);
}

export async function dismissCluster(
  desk: Desk,
  actor: Actor,
  { id }: { id: string },
): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  const cluster = { _id: Number(id) || 0 };
  if (!(await desk.models.clusters.exists(cluster))) {
    throw new Refusal('not_found', { en: 'There is no such group of incidents.', zh: '没有这组故障工单。' });
  }
  return audited(desk, actor, { action: 'dismissCluster', values: { id } }, { id }, async (session) => {
    await desk.models.clusters.updateOne(cluster, { dismissed: true }, { session });
  });
}

const linkedAmong = (desk: Desk, tickets: { _id: number }[]): Promise<number[]> =>
  desk.models.outageLinks.distinct('tickets', { open: true, tickets: { $in: tickets.map(({ _id }) => _id) } });
