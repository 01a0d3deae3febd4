import { noteMailSince, queueMail } from '../desk/delivery/mailing.ts';
import { sendDue } from '../desk/delivery/queue.ts';
import { mailLine } from '../desk/delivery/records.ts';
import { webhookSender } from '../desk/delivery/send-webhook.ts';
import { queueWeeklyReport } from '../desk/reports/weekly.ts';
import { countOutcomes } from '../dialog/outcomes.ts';
import { openMailer } from '../platform/mail.ts';
import type { Job, JobContext } from './scheduler.ts';

const everyOtherSecond = '*/2 * * * * *';

/** Mail that was queued before it was turned off shows why it waits, and is given up in time. */
const mailIsOff = async () => ({ kind: 'unreachable', detail: 'SMTP_URL is not set' }) as const;

export function deliveryJobs({ desk, settings, publicUrl, log }: JobContext): Job[] {
  const mailer = openMailer(settings, publicUrl);
  const since = mailer && desk.clock();
  // Noted now, so that a ticket's history is true from the first request; and at each run, in case this fails.
  noteMailSince(desk, since).catch((err) => log.warn({ err }, 'Could not note whether mail is on'));

  async function sendMail() {
    if (since) await noteMailSince(desk, since);
    await queueMail(desk, publicUrl);
    await (mailer?.overOneConnection((send) => sendDue(desk, mailLine, send)) ?? sendDue(desk, mailLine, mailIsOff));
  }

  async function callWebhooks() {
    const webhooks = await desk.models.webhooks.find().lean();
    await Promise.all(webhooks.map((webhook) => sendDue(desk, webhook._id, webhookSender(webhook, publicUrl))));
  }

  return [
    { name: 'mail', schedule: everyOtherSecond, run: sendMail },
    { name: 'webhooks', schedule: everyOtherSecond, run: callWebhooks },
    { name: 'weekly report', schedule: '* * * * *', run: () => queueWeeklyReport(desk, publicUrl, countOutcomes) },
  ];
}
