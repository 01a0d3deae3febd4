// Real messages as labelled cases.
import { audited } from '../../desk/audit.ts';
import { type Actor, type Change, unchanged } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { requireOperator } from '../../desk/policy.ts';
import { toObjectId, toParty } from '../../desk/records.ts';
import { stateAt } from '../../dialog/state.ts';
import { turnsOf } from '../../dialog/turn-log.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ArchiveTag } from '../../protocol/learning.ts';
import { type ArchivePage, type CaseList, type LabelledCase, reviewLimits } from '../../protocol/review.ts';
import type { Registry } from '../../registry/registry.ts';
import { catchUpArchive } from '../archive/catch-up.ts';
import { anyTicket, deskMask } from '../archive/mask.ts';
import { isNearSecret } from '../sensitive.ts';
import { learningStore } from '../store.ts';
import { caseIdOf } from './case-sets.ts';
import type { ReviewContext } from './inspect.ts';
import { signed } from './present.ts';
import { type CaseRecord, reviewStore } from './store.ts';

type Message = Pick<CaseRecord, 'person' | 'text' | 'language' | 'role' | 'context'>;

function present(record: CaseRecord): LabelledCase {
  const { _id: id, text, language, skills, source } = record;
  return { id, text, language, skills, source, ...signed(record) };
}

/** Labelling a message again replaces its label. */
export async function labelMessage(
  { desk, catalog }: ReviewContext,
  actor: Actor,
  { turn, skills }: { turn: string; skills: string[] },
): Promise<Change<LabelledCase>> {
  requireOperator(actor.person);
  const { registry } = catalog.stable();
  const unknown = skills.find((name) => !registry.find(name));
  if (unknown) {
    throw new Refusal('invalid', {
      en: `No skill in use is called ${unknown}.`,
      zh: `没有名为 ${unknown} 的在用技能。`,
    });
  }
  const message = (await messageOfTurn(desk, registry, turn)) ?? (await archivedMessage(desk, turn));
  if (!message?.text) {
    throw new Refusal('not_found', { en: 'That turn has no message to label.', zh: '这一轮对话没有可标注的消息。' });
  }
  const _id = caseIdOf(turn);
  const record: CaseRecord = {
    _id,
    ...message,
    skills,
    source: 'operator',
    by: toParty(actor.person),
    at: desk.clock(),
  };
  return audited(
    desk,
    actor,
    { action: 'labelMessage', values: { case: _id, skills } },
    present(record),
    async (session) => {
      await reviewStore(desk).cases.replaceOne({ _id }, record, { upsert: true, session });
    },
  );
}

export async function removeCase(
  { desk }: ReviewContext,
  actor: Actor,
  { id }: { id: string },
): Promise<Change<object>> {
  requireOperator(actor.person);
  const { cases } = reviewStore(desk);
  const record = await cases.findOne({ _id: id });
  if (!record) return unchanged({});
  return audited(
    desk,
    actor,
    { action: 'removeCase', values: { case: id, skills: record.skills } },
    {},
    async (session) => {
      await cases.deleteOne({ _id: id }, { session });
    },
  );
}

async function messageOfTurn(desk: Desk, registry: Registry, id: string): Promise<Message | undefined> {
  const turn = await turnsOf(desk).findOne({ _id: id });
  const typed = turn?.events.find(({ type }) => type === 'user_message');
  if (!turn || !typed) return undefined;
  const { person, seq, state } = turn;
  const [previous, writer, mask] = await Promise.all([
    turnsOf(desk).findOne({ _id: `${person}:${seq - 1}` }),
    desk.models.people.findById(toObjectId(person)).lean(),
    deskMask(desk, registry),
  ]);
  if (isNearSecret(turn, registry, previous ? stateAt(previous.state, turn.at) : undefined)) {
    throw new Refusal('conflict', {
      en: 'That message may hold a sensitive value, so it cannot become a case.',
      zh: '这条消息可能含有敏感信息，不能用作评测用例。',
    });
  }
  // "Cancel it" means something only beside the ticket that the talk was about.
  const slot = registry.skills.flatMap(({ slots }) => slots).find(({ type }) => type === 'ticket');
  return {
    person,
    text: mask(typed.text),
    language: state.language ?? 'en',
    role: writer?.role ?? 'employee',
    context: slot && previous?.state.ticket ? { [slot.name]: anyTicket } : undefined,
  };
}

/** The archive may outlast the conversation. */
async function archivedMessage(desk: Desk, id: string): Promise<Message | null> {
  const projection = { _id: 0, person: 1, text: 1, language: 1, role: 1 };
  return learningStore(desk).archive.findOne<Message>({ _id: id }, { projection });
}

const pageOf = (skip = 0) => ({ sort: { at: -1, _id: 1 }, skip, limit: reviewLimits.inPage }) as const;

export async function listCases(desk: Desk, actor: Actor, { skip }: { skip?: number }): Promise<CaseList> {
  requireOperator(actor.person);
  const { cases } = reviewStore(desk);
  const [records, total] = await Promise.all([cases.find({}, pageOf(skip)).toArray(), cases.countDocuments()]);
  return { cases: records.map(present), total };
}

export async function listArchive(
  { desk, catalog }: ReviewContext,
  actor: Actor,
  { tag, skip }: { tag?: ArchiveTag; skip?: number },
): Promise<ArchivePage> {
  requireOperator(actor.person);
  if (!skip) await catchUpArchive(desk, catalog.stable().registry);
  const { archive } = learningStore(desk);
  const filter = tag ? { tags: tag } : {};
  const [records, total] = await Promise.all([
    archive.find(filter, pageOf(skip)).toArray(),
    archive.countDocuments(filter),
  ]);
  const ids = records.map(({ _id }) => caseIdOf(_id));
  const cases = await reviewStore(desk)
    .cases.find({ _id: { $in: ids } })
    .toArray();
  const requests = records.map(({ _id: id, text, tags, at, routed, label, meant, draft }) => {
    const labelled = cases.find(({ _id }) => _id === caseIdOf(id))?.skills;
    return { id, text, tags, at: at.toISOString(), routed, meant: label ?? meant, draft, labelled };
  });
  return { requests, total };
}
