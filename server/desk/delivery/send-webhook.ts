import { createHmac, randomBytes } from 'node:crypto';
import type { Setback } from '../../protocol/delivery.ts';
import { formats } from './formats.ts';
import { barredCode, postJson } from './post.ts';
import type { Announcement, WebhookRecord } from './records.ts';
import { deliveryWords } from './words.ts';

const secretPrefix = 'whsec_';
const patience = 10_000;

export const newSecret = () => secretPrefix + randomBytes(32).toString('base64');

/** By the Standard Webhooks specification, so that its libraries can check them. */
function signedHeaders(secret: string, id: string, seconds: number, body: string) {
  const key = Buffer.from(secret.slice(secretPrefix.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': String(seconds), 'webhook-signature': `v1,${signature}` };
}

/** Gives the function that sends to one webhook. That gives null once the message has been taken. */
export const webhookSender =
  ({ url, format, secret, language }: WebhookRecord, publicUrl: string) =>
  async (id: string, { data, ...announcement }: Announcement): Promise<Setback | null> => {
    const words = deliveryWords[language];
    const seconds = Math.floor(Date.now() / 1_000);
    const linked = { ...announcement, data: { ...data, url: publicUrl + data.url } };
    const open = data.ticket ? words.openTicket : words.openDesk;
    const body = JSON.stringify(formats[format].body(linked, { open, secret, seconds }));
    const headers = secret && format !== 'feishu' ? signedHeaders(secret, id, seconds, body) : {};
    const deadline = AbortSignal.timeout(patience);

    return postJson(url, body, headers, deadline).then(
      formats[format].setback,
      // An error's message may hold the address, and its code cannot.
      ({ code = 'ERROR' }: NodeJS.ErrnoException) => ({
        kind: code === barredCode ? 'refused' : 'unreachable',
        detail: deadline.aborted ? 'ETIMEDOUT' : code,
      }),
    );
  };
