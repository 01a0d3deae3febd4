import { isIP } from 'node:net';
import { createTransport } from 'nodemailer';
import type { Setback } from '../protocol/delivery.ts';
import type { Settings } from './settings.ts';

export interface Mail {
  to: { name: string; address: string };
  subject: string;
  text: string;
  html: string;
  /** Mails that share this are shown as one conversation. */
  thread?: string;
}

export interface Mailer {
  server: string;
  from: string;
  /** Gives null once the mail server has taken it. `id` lets a mailbox know a repeat. */
  send(id: string, mail: Mail): Promise<Setback | null>;
  /** Lends a `send` that keeps its connection, because a greeting, TLS and a sign-in take far longer than a mail. */
  overOneConnection(work: (send: Mailer['send']) => Promise<void>): Promise<void>;
  /** Connects and signs in, but sends nothing. */
  verify(): Promise<unknown>;
}

const patience = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** These keep out-of-office replies from coming back. */
const headers = { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' };

/** Null without `SMTP_URL`. It connects only to send. */
export function openMailer(settings: Pick<Settings, 'smtpUrl' | 'mailFrom'>, publicUrl: string): Mailer | null {
  const { smtpUrl } = settings;
  if (!smtpUrl) return null;
  const { host, username } = new URL(smtpUrl);
  const domain = domainOf(publicUrl);
  // Most providers let an account send only as itself.
  const account = username.replace('%40', '@');
  const from = settings.mailFrom ?? `Deskhand <${account.includes('@') ? account : `deskhand@${domain}`}>`;
  const options = { url: smtpUrl, ...patience, disableFileAccess: true, disableUrlAccess: true };
  const transport = createTransport(options);

  const sendBy =
    (way: Pick<typeof transport, 'sendMail'>): Mailer['send'] =>
    async (id, { thread, ...mail }) => {
      const references = thread && `<${thread}@${domain}>`;
      return way
        .sendMail({ ...mail, from, headers, messageId: `<${id}@${domain}>`, references })
        .then(() => null, setbackOf);
    };

  function overOneConnection(work: (send: Mailer['send']) => Promise<void>) {
    // The queue does the retrying, and counts it.
    const pool = createTransport({ ...options, pool: true, maxConnections: 1, maxRequeues: 0 });
    return work(sendBy(pool)).finally(() => pool.close());
  }
  return { server: host, from, send: sendBy(transport), overOneConnection, verify: () => transport.verify() };
}

function domainOf(url: string): string {
  const { hostname } = new URL(url);
  return isIP(hostname) || hostname.startsWith('[') ? 'localhost.localdomain' : hostname;
}

const closingDown = 421;
const signInFirst = 530;

/** Only an answer to the recipient or the text is about this mail. A bad password or sender would stop any other too. */
function setbackOf(
  error: Error & { code?: string; command?: string; response?: string; responseCode?: number },
): Setback {
  const { message, response: detail = message, code, command, responseCode = 550 } = error;
  const isAboutThisMail =
    (code === 'EENVELOPE' || code === 'EMESSAGE') &&
    command !== 'MAIL FROM' &&
    ![closingDown, signInFirst].includes(responseCode);
  if (!isAboutThisMail) return { kind: 'unreachable', detail };
  return { kind: responseCode >= 500 ? 'refused' : 'deferred', detail };
}
