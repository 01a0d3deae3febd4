// Last week's report, by mail to operators.
import { DateTime } from 'luxon';
import { Formatter } from '../../language/format.ts';
import type { Mail } from '../../platform/mail.ts';
import type { Person } from '../../protocol/people.ts';
import {
  type DeskReport,
  type Figures,
  figureLabels,
  figureNames,
  outcomeLabels,
  outcomeNames,
} from '../../protocol/reports.ts';
import { audited } from '../audit.ts';
import type { Actor, Change } from '../change.ts';
import { commit } from '../commit.ts';
import { mailTo } from '../delivery/letter.ts';
import { readMailing } from '../delivery/mailing.ts';
import { deliveryRow } from '../delivery/queue.ts';
import { mailLine } from '../delivery/records.ts';
import type { Desk } from '../desk.ts';
import { listStaff } from '../people.ts';
import { writePeriod } from '../period.ts';
import { requireOperator } from '../policy.ts';
import { newId } from '../records.ts';
import { type CountOutcomes, getDeskReport } from './desk-report.ts';

const hourOnMonday = 8;

const en = {
  subject: (period: string) => `Help desk report: ${period}`,
  lead: ({ raised, solved, backlog }: Figures) =>
    `Tickets last week: ${raised} raised, ${solved} solved, and ${backlog} open at the end. Times are medians, in working hours.`,
  columns: ['Last week', 'The week before'],
  open: 'See the charts',
  turnOff: (url: string) => `Turn this weekly mail off at ${url}`,
};
const zh: typeof en = {
  subject: (period) => `服务台周报：${period}`,
  lead: ({ raised, solved, backlog }) =>
    `上周新增工单 ${raised} 张，解决 ${solved} 张，周末仍有 ${backlog} 张未结。用时为工作时间的中位数。`,
  columns: ['上周', '前一周'],
  open: '查看图表',
  turnOff: (url) => `可在此关闭周报：${url}`,
};

/** Queues the newest report that has fallen due since mail was turned on, unless some server already has. */
export async function queueWeeklyReport(desk: Desk, publicUrl: string, countOutcomes: CountOutcomes): Promise<void> {
  const now = desk.clock();
  const end = DateTime.fromJSDate(now, { zone: desk.timeZone }).minus({ hours: hourOnMonday }).startOf('week');
  const period = writePeriod({ start: end.minus({ weeks: 1 }), end });
  const { since, reported = '', optedOutIds = [] } = await readMailing(desk);
  if (!since || since > end.plus({ hours: hourOnMonday }).toJSDate() || reported >= period) return;

  const readers = (await listStaff(desk)).filter(({ id, role }) => role === 'operator' && !optedOutIds.includes(id));
  const report = readers[0] && (await getDeskReport(desk, readers[0], { period }, countOutcomes));
  const rows = readers.flatMap((reader) => {
    if (!report) return [];
    const message = mailOf(report, reader, now, publicUrl);
    const address = { line: mailLine, to: reader.email, subject: message.subject };
    return deliveryRow({ _id: newId(), at: now, ...address, ticket: null, message }, now);
  });

  await commit(desk, [], async (session) => {
    const { modifiedCount } = await desk.models.mailing.updateOne(
      { _id: 'mailing' },
      { $max: { reported: period } },
      { session },
    );
    if (modifiedCount > 0 && rows.length > 0) await desk.models.deliveries.insertMany(rows, { session, lean: true });
  });
}

/** Each operator decides for themselves. */
export async function setWeeklyReport(
  desk: Desk,
  actor: Actor,
  values: { weeklyReport: boolean },
): Promise<Change<object>> {
  requireOperator(actor.person);
  const update = { [values.weeklyReport ? '$pull' : '$addToSet']: { optedOutIds: actor.person.id } };
  return audited(desk, actor, { action: 'setWeeklyReport', values }, values, async (session) => {
    await desk.models.mailing.updateOne({ _id: 'mailing' }, update, { upsert: true, session });
  });
}

function mailOf(report: DeskReport, reader: Person, at: Date, publicUrl: string): Mail {
  const { language, timeZone } = reader;
  const words = { en, zh }[language];
  const format = new Formatter(language, timeZone, at);
  const show = (name: keyof Figures, value: number | null) => {
    if (value === null) return '–';
    if (name.startsWith('minutes')) return format.minutes(value);
    return name.endsWith('Percent') ? `${value}%` : String(value);
  };
  const { now, before, conversations } = report;
  return mailTo(reader, {
    subject: words.subject(format.period(report.period)),
    body: words.lead(now),
    table: [
      ['', ...words.columns],
      ...figureNames.map((name) => [figureLabels[name][language], show(name, now[name]), show(name, before[name])]),
      ...outcomeNames.map((name) => [
        outcomeLabels[name][language],
        `${conversations.now[name]}`,
        `${conversations.before[name]}`,
      ]),
    ],
    link: { label: words.open, url: `${publicUrl}/reports?period=${report.period}` },
    footnote: words.turnOff(`${publicUrl}/settings/notifications`),
  });
}
