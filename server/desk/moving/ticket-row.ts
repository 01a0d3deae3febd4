// What one row says of a ticket.
import type { DateTime } from 'luxon';
import type { DateOrder, ImportField } from '../../protocol/imports.ts';
import type { Person, PersonRef } from '../../protocol/people.ts';
import type { Team } from '../../protocol/settings.ts';
import { categoryLabels, type Priority, type Status, type TicketKind } from '../../protocol/tickets.ts';
import { isStaff } from '../policy.ts';
import { plain, unreadable } from '../sheet.ts';
import { findTeam } from '../teams.ts';
import { clip } from '../text.ts';
import { asFormerKey } from '../tickets/record.ts';
import { spell, timeOf } from './dates.ts';
import { type Directory, readName, standInAddress, tidyName } from './directory.ts';
import type { Row } from './mover.ts';
import { kindChoices, priorityChoices, statusChoices } from './values.ts';

export interface OldComment {
  text: string;
  at: Date | null;
  /** Null when the file does not say. */
  author: Person | string | null;
  internal: boolean;
}

export interface OldTicket {
  row: number;
  key: string;
  formerKeys: string[];
  title: string;
  description: string;
  kind: TicketKind;
  category: string | null;
  status: Status;
  priority: Priority;
  requester: PersonRef;
  assignee: Person | null;
  team: string | null;
  /** The names that it had for these, where they are nobody's here. */
  unmatched: { assignee?: string; team?: string };
  created: DateTime | null;
  updatedAt: Date | null;
  solvedAt: Date | null;
  resolution: string;
  comments: OldComment[];
}

export interface Surroundings {
  directory: Directory;
  teams: Team[];
  /** Jira Cloud signs comments with account ids. */
  accounts: Map<string, string>;
  order: DateOrder | null;
  zone: string;
  now: Date;
}

/** The requester of a row that names none. */
export const nobody = 'Unknown requester';

const longestKey = 60;
/** A wrong zone, or a day without its time, can put a date out by this much. */
export const leeway = 26 * 3_600_000;

export function readTicketRow(row: Row, around: Surroundings): OldTicket {
  const title = row.text('title');
  if (!title) throw unreadable('It has no title.', '没有标题。');
  const key = asFormerKey(row.value('key').replace(/^(\d+)\.0$/, '$1'));
  if (key.length > longestKey || /^\d[.,]\d+E\+\d+$/.test(key)) {
    throw unreadable(
      `"${clip(key, longestKey)}" is not a key. If it was a long number, save the column as text.`,
      `“${clip(key, longestKey)}”不是工单号。如果原本是一串长数字，请将该列保存为文本。`,
    );
  }

  const [created = null, updated, solved] = dateFields.map((field) => readDate(row.value(field), around));
  if (created && solved && +solved < +created - leeway) {
    throw unreadable('It was solved before it was raised.', '解决时间早于提交时间。');
  }
  const resolution = row.value('resolution');
  const status = row.choice(statusChoices) ?? (solved ? 'closed' : 'new');
  const wasDropped = status === 'closed' && statusChoices.meaningOf(resolution) === 'cancelled';

  const requester = requesterIn(row, around.directory);
  const owner = nameIn(row, 'assignee', 'assigneeEmail');
  const assignee = onlyOne(around.directory.find(owner).filter(isStaff));
  const group = tidyName(row.value('team'));
  const team = findTeam(around.teams, group)?.name ?? null;
  return {
    row: row.number,
    key,
    formerKeys: [key, ...row.under('formerkeys').split(/\s+/, 10).map(asFormerKey)].filter(Boolean),
    title,
    description: row.text('description'),
    kind: row.choice(kindChoices) ?? 'request',
    category: categoryIn(row),
    status: wasDropped ? 'cancelled' : status,
    priority: row.choice(priorityChoices) ?? 'normal',
    requester,
    assignee,
    team,
    unmatched: {
      ...(!assignee && (owner.name || owner.email) && { assignee: owner.name || owner.email }),
      ...(!team && group && { team: group }),
    },
    created,
    updatedAt: updated?.toJSDate() ?? null,
    solvedAt: solved?.toJSDate() ?? null,
    resolution,
    comments: [
      ...row.all('comment').map((cell) => readComment(cell, false, around)),
      ...row.all('note').map((cell) => readComment(cell, true, around)),
    ],
  };
}

export const dateFields = ['created', 'updated', 'solved'] as const;

function readDate(cell: string, { order, zone, now }: Surroundings): DateTime | null {
  if (!cell) return null;
  const spelling = spell(cell);
  const time = spelling && timeOf(spelling, order, zone);
  const text = clip(cell, 80);
  if (!time) {
    throw unreadable(
      `"${text}" cannot be read as a date. Write it as 2027-03-15 09:30.`,
      `无法将“${text}”识别为日期。请写成 2027-03-15 09:30 的形式。`,
    );
  }
  if (+time > +now + leeway) throw unreadable(`"${text}" is in the future.`, `“${text}”是将来的时间。`);
  return time;
}

function nameIn(row: Row, nameField: ImportField, emailField: ImportField): PersonRef {
  const [named, addressed] = [readName(row.value(nameField)), readName(row.value(emailField))];
  return { name: named.name || addressed.name, email: addressed.email || named.email };
}

const onlyOne = (people: Person[]) => (people.length === 1 ? (people[0] ?? null) : null);

/** Whoever this is can read the ticket, so a name that fits two people is not guessed at. */
function requesterIn(row: Row, directory: Directory): PersonRef {
  const given = nameIn(row, 'requester', 'requesterEmail');
  const [known, other] = directory.find(given);
  if (other) {
    throw unreadable(
      `More than one person is called ${given.name}. Give the requester's address instead.`,
      `有多个人叫 ${given.name}。请改用提单人的邮箱。`,
    );
  }
  if (known || given.email) return known ?? given;
  const name = given.name || nobody;
  return { name, email: standInAddress(name) };
}

function categoryIn(row: Row): string | null {
  const given = tidyName(row.value('category'));
  const known = Object.entries(categoryLabels).find(([id, label]) => [id, label?.en, label?.zh].includes(plain(given)));
  return known?.[0] ?? (given || null);
}

/** Jira writes a comment as time;author;text. */
function readComment(cell: string, internal: boolean, { directory, accounts, order, zone }: Surroundings): OldComment {
  const [, when = '', who = '', text = ''] = /^([^;\n]{6,40});([^;\n]{0,200});(.*)$/s.exec(cell) ?? [];
  const spelling = spell(when);
  if (!spelling) return { text: cell, at: null, author: null, internal };
  const name = accounts.get(who) ?? who;
  const author = onlyOne(
    directory.find(name.includes('@') ? { name, email: name.toLowerCase() } : { name, email: '' }),
  );
  const at = timeOf(spelling, order, zone)?.toJSDate() ?? null;
  return { text, at, author: author ?? (tidyName(name) || null), internal };
}
