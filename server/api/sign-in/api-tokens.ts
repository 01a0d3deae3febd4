// Personal API tokens. Each acts as its person, with the role that they have at the time.
import { Types } from 'mongoose';
import { hashOf, newSecret, type SessionRecord, sessionsOf } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { toObjectId } from '../../desk/records.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ApiToken } from '../../protocol/sign-in.ts';
import type { NewApiToken } from '../../protocol/sign-in-requests.ts';
import { inHours } from './sessions.ts';

const mostTokens = 50;

/** Lets people and secret scanners tell what it is. */
const prefix = 'dh_';

const tokensOf = ({ person }: Actor) => ({ userId: new Types.ObjectId(person.id), name: { $exists: true } });

const toApiToken = ({ _id, name = '', createdAt, lastUsedAt, expiresAt }: SessionRecord): ApiToken => ({
  id: String(_id),
  name,
  createdAt: createdAt.toISOString(),
  lastUsedAt: lastUsedAt?.toISOString() ?? null,
  expiresAt: expiresAt?.toISOString() ?? null,
});

export const listApiTokens = async (desk: Desk, actor: Actor) =>
  (await sessionsOf(desk).find(tokensOf(actor)).sort({ createdAt: -1 }).toArray()).map(toApiToken);

export async function createApiToken(
  desk: Desk,
  actor: Actor,
  { name, days }: NewApiToken,
): Promise<Change<ApiToken & { token: string }>> {
  if ((await sessionsOf(desk).countDocuments(tokensOf(actor))) >= mostTokens) {
    throw new Refusal('conflict', {
      en: `You have ${mostTokens} tokens, which is the limit. Revoke one first.`,
      zh: `你已有 ${mostTokens} 个令牌，已达上限，请先撤销一个。`,
    });
  }
  const token = prefix + newSecret();
  const record: SessionRecord = {
    _id: new Types.ObjectId(),
    userId: new Types.ObjectId(actor.person.id),
    token: hashOf(token),
    name: name.trim(),
    createdAt: desk.clock(),
    isFixed: true,
    ...(days && { expiresAt: inHours(days * 24) }),
  };
  const entry = { action: 'createApiToken', values: { id: String(record._id), name: record.name, days } };
  return audited(desk, actor, entry, { ...toApiToken(record), token }, async (session) => {
    await sessionsOf(desk).insertOne(record, { session });
  });
}

export async function revokeApiToken(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<object>> {
  const _id = toObjectId(id);
  const record = _id && (await sessionsOf(desk).findOne({ _id, ...tokensOf(actor) }));
  if (!record) throw new Refusal('not_found', { en: 'You have no such token.', zh: '你没有这个令牌。' });
  return audited(desk, actor, { action: 'revokeApiToken', values: { id, name: record.name } }, {}, async (session) => {
    await sessionsOf(desk).deleteOne({ _id: record._id }, { session });
  });
}
