// Posting, updating and resolving. Each writes the outage alone: `spreadNews` then tells the people linked to it.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../../../platform/errors.ts';
import type { NewOutage, OutageUpdate } from '../../../protocol/outages.ts';
import { audited } from '../../audit.ts';
import { type Actor, type Change, StaleChange } from '../../change.ts';
import type { Desk } from '../../desk.ts';
import { requireStaff } from '../../policy.ts';
import { newId } from '../../records.ts';
import { inBoth, tidyNames } from '../bilingual.ts';
import type { OutageRecord } from '../models.ts';
import { noSuchService } from '../services.ts';
import { prepareLinks } from './links.ts';
import { readOpenOutage, unresolved } from './record.ts';

const noTitle = { en: 'Give it a title.', zh: '请填写标题。' };
const noText = { en: 'Say what people should know.', zh: '请填写要告诉大家的内容。' };
const endedOnTime = { en: 'The planned maintenance time is over.', zh: '计划的维护时间已结束。' };

export async function postOutage(desk: Desk, actor: Actor, input: NewOutage): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  const now = desk.clock();
  const serviceIds = tidyNames(input.services);
  if (serviceIds.length === 0) {
    throw new Refusal('invalid', { en: 'Choose at least one service.', zh: '请至少选择一项服务。' });
  }
  if ((await desk.models.services.countDocuments({ _id: { $in: serviceIds } })) < serviceIds.length) {
    throw noSuchService();
  }
  const outage: OutageRecord = {
    _id: newId(),
    kind: input.kind,
    title: inBoth(input.title, noTitle),
    serviceIds,
    ...timesOf(input, now),
    resolvedAt: null,
    updates: [{ at: now, text: inBoth(input.text, noText), byId: actor.person.id }],
  };
  const link = await prepareLinks(desk, outage, input.tickets ?? []);
  return audited(desk, actor, { action: 'postOutage', values: input }, { id: outage._id }, async (session) => {
    await desk.models.outages.insertMany([outage], { session, lean: true });
    await link(session);
  });
}

export async function updateOutage(
  desk: Desk,
  actor: Actor,
  input: OutageUpdate & { id: string },
): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  const now = desk.clock();
  const outage = await readOpenOutage(desk, input.id);
  if (input.kind && outage.kind === 'maintenance') {
    throw new Refusal('invalid', {
      en: 'Maintenance cannot become an outage. End it, and post the outage.',
      zh: '维护不能改为故障。请先结束维护，再发布故障公告。',
    });
  }
  const plan = outage.endsAt && {
    startsAt: outage.startsAt.toISOString(),
    endsAt: input.endsAt ?? outage.endsAt.toISOString(),
  };
  const { endsAt } = timesOf({ kind: outage.kind, endsAt: input.endsAt, ...plan }, now);
  const fields = { kind: input.kind ?? outage.kind, endsAt, resolvedAt: input.resolved ? now : null };
  const update = { at: now, text: inBoth(input.text, noText), byId: actor.person.id };
  return audited(desk, actor, { action: 'updateOutage', values: input }, { id: outage._id }, async (session) => {
    if (!(await append(desk, outage, fields, update, session))) throw new StaleChange('The outage has changed.');
  });
}

/** Resolves the maintenance whose time is up, so that its followers hear. */
export async function endMaintenance(desk: Desk): Promise<void> {
  const now = desk.clock();
  for (const outage of await desk.models.outages.find({ ...unresolved, endsAt: { $lte: now } }).lean()) {
    const at = outage.endsAt ?? now;
    await append(desk, outage, { resolvedAt: at }, { at, text: endedOnTime, byId: null });
  }
}

/** False if another update came first. */
async function append(
  desk: Desk,
  { _id, updates }: OutageRecord,
  fields: Partial<OutageRecord>,
  update: OutageRecord['updates'][number],
  session?: ClientSession,
): Promise<boolean> {
  const { matchedCount } = await desk.models.outages.updateOne(
    { _id, updates: { $size: updates.length } },
    { $set: fields, $push: { updates: update } },
    { session },
  );
  return matchedCount > 0;
}

function timesOf({ kind, startsAt, endsAt }: Pick<NewOutage, 'kind' | 'startsAt' | 'endsAt'>, now: Date) {
  if (kind !== 'maintenance') {
    if (!startsAt && !endsAt) return { startsAt: now, endsAt: null };
    throw new Refusal('invalid', { en: 'Only maintenance has a start and an end.', zh: '只有维护才有起止时间。' });
  }
  if (!startsAt || !endsAt) {
    throw new Refusal('invalid', { en: 'Maintenance needs a start and an end.', zh: '请填写维护的起止时间。' });
  }
  const times = { startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
  if (times.endsAt > times.startsAt && times.endsAt > now) return times;
  throw new Refusal('invalid', {
    en: 'The end must be in the future, and after the start.',
    zh: '结束时间必须晚于现在，也晚于开始时间。',
  });
}
