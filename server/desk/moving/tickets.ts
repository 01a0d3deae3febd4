// Each row is a ticket. It is known again by its key or, without one, by what it says.
import { IANAZone } from 'luxon';
import { type DateOrder, dateOrders } from '../../protocol/imports.ts';
import { realAddress } from '../../protocol/people.ts';
import { priorityLabels, statusLabels } from '../../protocol/tickets.ts';
import type { Desk } from '../desk.ts';
import { needsAdmission } from '../policy.ts';
import { plain, unreadable } from '../sheet.ts';
import { listTeams } from '../teams.ts';
import { clip } from '../text.ts';
import { isOpen, keyOf, numberOf } from '../tickets/record.ts';
import { ordersOf, spell } from './dates.ts';
import { digest, openDirectory } from './directory.ts';
import type { ImportedRecord } from './models.ts';
import { type Mover, type Plan, type Problem, type Row, remarkOn, type Setting } from './mover.ts';
import { titleOf } from './replay.ts';
import { type Arrival, prepareTickets } from './save-tickets.ts';
import { dateFields, leeway, nobody, type OldTicket, readTicketRow } from './ticket-row.ts';
import { kindChoices, priorityChoices, statusChoices } from './values.ts';

/** A key with a higher number than this is not kept, because every later ticket's would be as long. */
const highestKept = 9_999_999;

/** With the month in words, so that a wrong order shows. */
const sampleTime = { en: 'd MMM yyyy HH:mm', zh: 'yyyy年M月d日 HH:mm' };

const remarks = {
  invite: {
    en: 'New requesters, who cannot sign in until they are invited',
    zh: '新增的提单人，受邀后才能登录',
  },
  nameOnly: {
    en: 'New requesters with no address. Import people with these names to give them their tickets',
    zh: '新增的提单人没有邮箱。导入同名成员后，他们即可看到自己的工单',
  },
  nobody: { en: 'Tickets with no requester, which only staff will see', zh: '以下工单没有提单人，只有 IT 人员能看到' },
  assignee: {
    en: 'These are not handlers here, so their tickets are unassigned. To keep them assigned, add them first',
    zh: '以下人员不是本服务台的处理人，其工单不会分配。如需保留分配，请先添加他们',
  },
  team: {
    en: 'These are not teams here, so their tickets are routed as new ones are',
    zh: '以下团队不存在，其工单按新工单的规则分派',
  },
  approval: { en: 'Open requests that need approval again here', zh: '以下未完成的申请需要重新审批' },
};

export async function ticketMover({ desk, actor, options, statedZone }: Setting): Promise<Mover<Arrival>> {
  if (options.timeZone && !IANAZone.isValidZone(options.timeZone)) {
    const zone = clip(options.timeZone, 80);
    throw unreadable(
      `"${zone}" is not a time zone such as Asia/Shanghai.`,
      `“${zone}”不是有效的时区，例如 Asia/Shanghai。`,
    );
  }
  const [directory, teams] = await Promise.all([openDirectory(desk), listTeams(desk)]);
  const now = desk.clock();
  const { language } = actor.person;
  const accounts = new Map<string, string>();
  const seen = new Map<string, number>();
  const noted = new Map(Object.values(remarks).map((remark) => [remark, new Set<string>()]));
  let orders: readonly DateOrder[] = dateOrders;
  let example: string | null = null;
  let highest = 0;

  function survey(row: Row) {
    highest = Math.max(highest, keptNumber(row.value('key')) ?? 0);
    for (const heading of ['reporter', 'assignee', 'creator']) {
      if (row.under(`${heading}id`)) accounts.set(row.under(`${heading}id`), row.under(heading));
    }
    for (const cell of dateFields.map(row.value)) {
      const spelling = spell(cell);
      const fitting = spelling && ordersOf(spelling);
      if (!fitting) continue;
      example ??= cell;
      orders = orders.filter((order) => fitting.includes(order));
    }
  }

  const dates = () => ({
    example,
    order: options.dateOrder ?? (orders.length === 1 ? (orders[0] ?? null) : null),
    timeZone: options.timeZone ?? statedZone() ?? desk.timeZone,
  });

  function read(row: Row): Arrival {
    const { order, timeZone } = dates();
    const old = readTicketRow(row, { directory, teams, accounts, order, zone: timeZone, now });
    return { ...old, number: keptNumber(old.key), identity: old.key ? byKey(old) : byContent(old, row) };
  }

  function byKey({ key, row }: OldTicket): string {
    const twin = seen.get(key);
    if (twin) throw unreadable(`Row ${twin} has the same key.`, `工单号与第 ${twin} 行重复。`);
    seen.set(key, row);
    return `key ${key}`;
  }

  /** By the day alone, which outlives a change of zone or of format. Rows that are alike are counted. */
  function byContent({ title, description, created }: OldTicket, row: Row): string {
    const requester = row.value('requesterEmail') || row.value('requester');
    const content = digest(plain(title), plain(description), plain(requester), created?.toISODate());
    seen.set(content, (seen.get(content) ?? 0) + 1);
    return `row ${content} ${seen.get(content)}`;
  }

  function note({ requester, unmatched, key, title, kind, status }: OldTicket) {
    const add = (what: keyof typeof remarks, name?: string) => name && noted.get(remarks[what])?.add(name);
    if (requester.name === nobody) add('nobody', key || title);
    else if (!realAddress(requester)) add('nameOnly', requester.name);
    else if (!directory.has(requester.email)) add('invite', requester.email);
    add('assignee', unmatched.assignee);
    add('team', unmatched.team);
    if (needsAdmission(kind) && isOpen({ status })) add('approval', key || title);
  }

  async function plan(drafts: Arrival[]): Promise<Plan> {
    const { arrivals, problems } = await sift(desk, drafts);
    arrivals.forEach(note);
    const prepare = () => prepareTickets(desk, actor, arrivals, { directory, highest });
    return { added: arrivals.length, updated: 0, problems, prepare };
  }

  return {
    required: { field: 'title', missing: { en: 'Say which column holds the title.', zh: '请指定哪一列是标题。' } },
    choices: [statusChoices, priorityChoices, kindChoices],
    survey,
    dates,
    read,
    show: ({ key, title, status, priority, requester, assignee, created }) => ({
      key,
      title: clip(title, 200),
      status: statusLabels[status][language],
      priority: priorityLabels[priority][language],
      requester: requester.name || requester.email,
      assignee: assignee?.name ?? '',
      created: created?.setZone(dates().timeZone).setLocale(language).toFormat(sampleTime[language]) ?? '',
    }),
    plan,
    remarks: () => [...noted].flatMap(([lead, names]) => remarkOn(names, lead)),
  };
}

function keptNumber(key: string): number | null {
  const number = numberOf(key);
  return number && number <= highestKept ? number : null;
}

/** Leaves the tickets that were imported before, and those of this desk's own export. */
async function sift(desk: Desk, drafts: Arrival[]): Promise<{ arrivals: Arrival[]; problems: Problem[] }> {
  const { imported, tickets } = desk.models;
  const numbers = drafts.flatMap(({ number }) => number ?? []);
  const holders = await tickets.find({ _id: { $in: numbers } }, { title: 1, createdAt: 1 }).lean();
  const marks = await imported.find({ _id: { $in: drafts.map(({ identity }) => identity) } }).lean();
  const holderOf = new Map(holders.map((ticket) => [ticket._id, ticket]));
  const markOf = new Map(marks.map((mark) => [mark._id, mark]));

  const arrivals: Arrival[] = [];
  const problems: Problem[] = [];
  for (const draft of drafts) {
    const [mark, holder] = [markOf.get(draft.identity), holderOf.get(draft.number ?? 0)];
    if (holder && isSame(draft, holder)) continue;
    if (!mark) arrivals.push(holder ? { ...draft, number: null } : draft);
    else if (draft.key && !isSame(draft, mark)) problems.push(keyTaken(draft, mark));
  }
  return { arrivals, problems };
}

/** Two files may use one key for different tickets. One ticket may have been renamed, or read in another zone. */
function isSame(old: OldTicket, { title, createdAt }: Pick<ImportedRecord, 'title' | 'createdAt'>): boolean {
  const { created } = old;
  const apart = created ? Math.abs(+created - +createdAt) : 0;
  if (plain(titleOf(old)) === plain(title)) return apart <= leeway;
  return created !== null && +created !== +created.startOf('day') && apart < 60_000;
}

const keyTaken = ({ row, key }: OldTicket, { ticket }: ImportedRecord): Problem => ({
  row,
  words: {
    en: `${key} is here as ${keyOf(ticket)}, with another title or date. If this is a different ticket, change its key.`,
    zh: `${key} 已导入为 ${keyOf(ticket)}，但标题或日期不同。如果是另一张工单，请修改工单号。`,
  },
});
