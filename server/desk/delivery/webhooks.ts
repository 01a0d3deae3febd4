// Operators' management of webhooks. Neither an address nor a secret is ever given back or audited.
import { Refusal } from '../../platform/errors.ts';
import { type Trial, type Webhook, webhookTopics } from '../../protocol/delivery.ts';
import type { NewWebhook, WebhookEdit } from '../../protocol/webhook-requests.ts';
import { audited } from '../audit.ts';
import type { Actor, Change } from '../change.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { requireOperator } from '../policy.ts';
import { newId } from '../records.ts';
import { isAllowedUrl } from './addresses.ts';
import type { WebhookRecord } from './records.ts';
import { newSecret, webhookSender } from './send-webhook.ts';
import { deliveryWords } from './words.ts';

const mostWebhooks = 20;

export function toWebhook({ _id, name, format, url, language, topics }: WebhookRecord): Webhook {
  return { id: _id, name, format, host: new URL(url).host, language, topics };
}

/** The result holds the secret that the desk made for it, this once. */
export async function addWebhook(
  desk: Desk,
  actor: Actor,
  { name, format, url, secret, language = actor.person.language, topics = [...webhookTopics] }: NewWebhook,
): Promise<Change<{ webhook: Webhook; secret: string | null }>> {
  requireOperator(actor.person);
  if (!isAllowedUrl(url)) {
    throw new Refusal('invalid', {
      en: 'The address must start with https:// or http://, and must not be link-local or a cloud metadata service.',
      zh: '地址必须以 https:// 或 http:// 开头，且不能是链路本地地址或云元数据服务。',
    });
  }
  if (secret && format !== 'feishu') {
    throw new Refusal('invalid', {
      en: 'Only a Feishu webhook takes a secret. The desk makes one for the others.',
      zh: '只有飞书 Webhook 需要填写密钥，其他格式由服务台生成。',
    });
  }
  if ((await desk.models.webhooks.countDocuments()) >= mostWebhooks) {
    throw new Refusal('conflict', {
      en: `A desk has at most ${mostWebhooks} webhooks. Remove one first.`,
      zh: `最多只能有 ${mostWebhooks} 个 Webhook，请先删除一个。`,
    });
  }
  const made = format === 'feishu' ? null : newSecret();
  const secrets = { url: new URL(url).href, secret: made ?? (secret?.trim() || null) };
  const record: WebhookRecord = { _id: newId(), name: name.trim(), format, language, topics, ...secrets };
  const webhook = toWebhook(record);
  return audited(desk, actor, { action: 'addWebhook', values: webhook }, { webhook, secret: made }, async (session) => {
    await desk.models.webhooks.insertMany([record], { session, lean: true });
  });
}

export async function editWebhook(
  desk: Desk,
  actor: Actor,
  { id, ...edit }: WebhookEdit & { id: string },
): Promise<Change<{ webhook: Webhook }>> {
  const webhook = toWebhook({ ...(await readWebhook(desk, actor, id)), ...edit });
  return audited(desk, actor, { action: 'editWebhook', values: webhook }, { webhook }, async (session) => {
    await desk.models.webhooks.updateOne({ _id: id }, { $set: edit }, { session });
  });
}

/** What was still waiting for it goes too. */
export async function removeWebhook(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<object>> {
  const webhook = toWebhook(await readWebhook(desk, actor, id));
  return audited(desk, actor, { action: 'removeWebhook', values: webhook }, {}, async (session) => {
    await desk.models.webhooks.deleteOne({ _id: id }, { session });
    await desk.models.deliveries.deleteMany({ state: { $in: ['queued', 'failed'] }, line: id }, { session });
  });
}

export async function testWebhook(desk: Desk, actor: Actor, id: string, publicUrl: string): Promise<Trial> {
  const webhook = await readWebhook(desk, actor, id);
  const words = deliveryWords[webhook.language];
  const data = { headline: words.test, summary: words.testBody, text: null, url: '/', ticket: null };
  const send = webhookSender(webhook, publicUrl);
  await commit(desk, [audited(desk, actor, { action: 'testWebhook', values: toWebhook(webhook) }, undefined)]);
  return { setback: await send(newId(), { type: 'test', timestamp: desk.clock().toISOString(), data }) };
}

async function readWebhook(desk: Desk, { person }: Actor, id: string): Promise<WebhookRecord> {
  requireOperator(person);
  return desk.models.webhooks
    .findById(id)
    .orFail(() => new Refusal('not_found', { en: 'There is no such webhook.', zh: '没有这个 Webhook。' }))
    .lean();
}
