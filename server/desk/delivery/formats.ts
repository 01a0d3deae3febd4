// What each service is sent, and how it says no. People's words go only where the service shows text as it is.
import { createHmac } from 'node:crypto';
import type { Setback, WebhookFormat } from '../../protocol/delivery.ts';
import { clip } from '../text.ts';
import type { Reply } from './post.ts';
import type { Announcement } from './records.ts';

interface Envelope {
  /** The words on the link. */
  open: string;
  secret: string | null;
  seconds: number;
}

interface Format {
  body(announcement: Announcement, envelope: Envelope): object;
  /** Null if the message was taken. A reply may echo the secret address, so only known parts of one are kept. */
  setback(reply: Reply): Setback | null;
}

/** Short enough for Slack's 3,000 characters even when every one is escaped, and for Feishu's 20 KB. */
const storyOf = ({ data }: Announcement) => clip([data.summary, data.text].filter(Boolean).join('\n'), 590);

function byStatus(status: number, reason = ''): Setback | null {
  if (status >= 200 && status < 300) return null;
  const detail = `HTTP ${status} ${reason}`.trim();
  if ([408, 429, 502, 503, 504].includes(status)) return { kind: 'unreachable', detail };
  return { kind: status >= 500 ? 'deferred' : 'refused', detail };
}

const generic: Format = { body: (announcement) => announcement, setback: ({ status }) => byStatus(status) };

const forSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const slack: Format = {
  body(announcement, { open }) {
    const { headline, url } = announcement.data;
    const plain = (text: string) => ({ type: 'plain_text', text: forSlack(text), emoji: false });
    return {
      text: forSlack(headline),
      mrkdwn: false,
      unfurl_links: false,
      blocks: [
        { type: 'section', text: plain(headline) },
        { type: 'section', text: plain(storyOf(announcement)) },
        { type: 'context', elements: [{ type: 'mrkdwn', text: `<${url}|${open}>`, verbatim: true }] },
      ],
    };
  },
  setback: ({ status, body }) => byStatus(status, /^[a-z_]{1,60}$/.exec(body)?.[0]),
};

const teams: Format = {
  body(announcement, { open }) {
    const { headline, url } = announcement.data;
    // A TextBlock would read Markdown. A TextRun reads only date functions, which start with two braces.
    const plain = (text: string, weight: string) => ({
      type: 'RichTextBlock',
      inlines: [{ type: 'TextRun', text: text.replace(/\{(?=\{)/g, '{ '), weight }],
    });
    const content = {
      type: 'AdaptiveCard',
      version: '1.2',
      body: [plain(headline, 'Bolder'), plain(storyOf(announcement), 'Default')],
      actions: [{ type: 'Action.OpenUrl', title: open, url }],
    };
    return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }] };
  },
  // A connector answers 200, and tells in its text what Teams answered it.
  setback: ({ status, body }) => byStatus(Number(/returned HTTP error (\d{3})/i.exec(body)?.[1] ?? status)),
};

const feishuRateLimit = '11232';

const feishu: Format = {
  body(announcement, { open, secret, seconds }) {
    const { headline, url } = announcement.data;
    // Feishu's mentions are <at> tags.
    const plain = (text: string) => ({ tag: 'plain_text', content: text.replace(/<(?=\/?at\b)/gi, '＜') });
    return {
      ...(secret && {
        timestamp: String(seconds),
        sign: createHmac('sha256', `${seconds}\n${secret}`).digest('base64'),
      }),
      msg_type: 'interactive',
      card: {
        header: { title: plain(headline) },
        elements: [
          { tag: 'div', text: plain(storyOf(announcement)) },
          { tag: 'action', actions: [{ tag: 'button', type: 'default', text: plain(open), url }] },
        ],
      },
    };
  },
  // Only code 0 is success, whatever the status.
  setback({ status, body }) {
    const code = /"code"\s*:\s*(-?\d+)/.exec(body)?.[1];
    if (code === undefined) return byStatus(status) ?? { kind: 'refused', detail: `HTTP ${status}, not from Feishu` };
    if (code === '0') return null;
    const detail = `Feishu ${code} ${/"msg"\s*:\s*"([a-z ,:]{1,100})"/i.exec(body)?.[1] ?? ''}`.trim();
    const isBusy = code === feishuRateLimit || /too many/i.test(detail);
    return { kind: isBusy ? 'unreachable' : (byStatus(status)?.kind ?? 'refused'), detail };
  },
};

export const formats: Record<WebhookFormat, Format> = { generic, slack, teams, feishu };
