// Apart from delivery.ts, whose values the pages import: they must not load the schema library.
import Type, { type Static } from 'typebox';
import { languages } from './basics.ts';
import { webhookFormats, webhookTopics } from './delivery.ts';

export const NewWebhook = Type.Object({
  name: Type.String({ maxLength: 100, pattern: '\\S' }),
  format: Type.Enum(webhookFormats),
  url: Type.String({ maxLength: 2_000 }),
  /** A Feishu bot's signing secret. The other formats are given one. */
  secret: Type.Optional(Type.String({ maxLength: 200 })),
  language: Type.Optional(Type.Enum(languages)),
  topics: Type.Optional(Type.Array(Type.Enum(webhookTopics), { minItems: 1, uniqueItems: true })),
});
export type NewWebhook = Static<typeof NewWebhook>;

export const WebhookEdit = Type.Partial(Type.Pick(NewWebhook, ['name', 'language', 'topics']));
export type WebhookEdit = Static<typeof WebhookEdit>;
