// Each row is a person. Nobody gets a password or a message, and nobody who is here loses anything.
import type { ClientSession } from 'mongoose';
import { type Language, type Role, roles } from '../../protocol/basics.ts';
import type { PersonRef } from '../../protocol/people.ts';
import { StaleChange } from '../change.ts';
import type { Desk } from '../desk.ts';
import { toPerson } from '../people.ts';
import type { PersonRecord } from '../records.ts';
import { unreadable } from '../sheet.ts';
import { siteOf } from '../sla/policy.ts';
import { ensureTeam, findTeam, listTeams } from '../teams.ts';
import { fullName, newPerson, readAddress, readName, standInAddress, tidyName } from './directory.ts';
import { type Mover, type Plan, type Row, remarkOn, type Setting } from './mover.ts';
import { roleChoices, siteChoices } from './values.ts';

interface Draft extends PersonRef {
  role: Role;
  team: string | null;
  site: string | null;
  language: Language | null;
}

/** `before` is null for someone new. */
type Step = { before: PersonRecord | null; after: PersonRecord };

export async function peopleMover({ desk, actor, options }: Setting): Promise<Mover<Draft>> {
  const teams = await listTeams(desk);
  const sites = siteChoices(desk.sla);
  const rowOf = new Map<string, number>();
  /** The addresses that go with each name. The tickets of a name that two people share go to neither. */
  const namesakes = new Map<string, Set<string>>();
  const noted = { granted: new Set<string>(), withheld: new Set<string>(), completed: new Set<string>() };

  function read(row: Row): Draft {
    const cell = row.value('email');
    if (!cell) throw unreadable('It has no e-mail address.', '没有邮箱地址。');
    const given = readName(cell);
    const email = given.email || readAddress(cell);
    const twin = rowOf.get(email);
    if (twin) throw unreadable(`Row ${twin} has the same address.`, `邮箱与第 ${twin} 行重复。`);

    const team = tidyName(row.value('team'));
    const language = row.value('language');
    const draft: Draft = {
      email,
      name: fullName(row) || given.name,
      role: row.choice(roleChoices) ?? 'employee',
      team: findTeam(teams, team)?.name ?? (team || null),
      site: row.choice(sites),
      language: language ? (/^(zh|cn|chinese|mandarin)|中文|汉语/i.test(language) ? 'zh' : 'en') : null,
    };
    rowOf.set(email, row.number);
    return draft;
  }

  function stepFor({ role: wanted, team, site, language, ...named }: Draft, before: PersonRecord | null): Step[] {
    const fresh = newPerson(named, desk.clock());
    const had = before?.role ?? 'employee';
    const isPromotion = roles.indexOf(wanted) > roles.indexOf(had) && !before?.removed;
    const role = isPromotion && options.grantRoles ? wanted : had;
    if (isPromotion) noted[options.grantRoles ? 'granted' : 'withheld'].add(`${named.email} (${wanted})`);
    if (before && !before.provisional) {
      return role === had ? [] : [{ before, after: { ...before, role, team: before.team ?? team } }];
    }
    if (before) noted.completed.add(named.email);
    const given = { role, team: before?.team ?? team, site: site ?? before?.site, ...(language && { language }) };
    const kept = before && { _id: before._id, createdAt: before.createdAt, name: named.name || before.name };
    return [{ before, after: { ...fresh, ...given, ...kept, provisional: false } }];
  }

  async function plan(drafts: Draft[]): Promise<Plan> {
    const standIn = ({ name }: Draft) => (namesakes.get(standInAddress(name))?.size === 1 ? standInAddress(name) : '');
    const emails = drafts.flatMap((draft) => [draft.email, standIn(draft)]);
    const records = await desk.models.people.find({ email: { $in: emails } }).lean();
    const known = new Map(records.map((record) => [record.email, record]));
    const steps = drafts.flatMap((draft) =>
      stepFor(draft, known.get(draft.email) ?? known.get(standIn(draft)) ?? null),
    );
    const added = steps.filter(({ before }) => !before).length;
    const granted = steps
      .filter(({ before, after }) => after.role !== (before?.role ?? 'employee'))
      .map(({ after: { email, role } }) => ({ email, role }));
    return {
      added,
      updated: steps.length - added,
      problems: [],
      prepare: async () => ({ values: { granted }, write: (session) => save(desk, steps, session) }),
    };
  }

  return {
    required: {
      field: 'email',
      missing: { en: 'Say which column holds the e-mail address.', zh: '请指定哪一列是邮箱。' },
    },
    choices: [roleChoices, sites],
    survey(row) {
      const key = standInAddress(fullName(row));
      namesakes.set(key, (namesakes.get(key) ?? new Set<string>()).add(row.value('email').toLowerCase()));
    },
    read,
    show(draft) {
      const { name, email, language } = newPerson(draft, desk.clock());
      const role = roleChoices.labels[options.grantRoles ? draft.role : 'employee'][actor.person.language];
      const site = siteOf(desk.sla, draft.site).name;
      return { name, email, role, team: draft.team ?? '', site, language: draft.language ?? language };
    },
    plan,
    remarks: () => [
      ...remarkOn(noted.granted, { en: 'Given a role', zh: '授予角色' }, Infinity),
      ...remarkOn(noted.withheld, {
        en: 'Not given the role that the file names, because roles are not being granted',
        zh: '未选择授予角色，以下人员不会获得文件中的角色',
      }),
      ...remarkOn(noted.completed, {
        en: 'Joined to the requesters of imported tickets',
        zh: '已与导入工单的提单人对应',
      }),
    ],
  };
}

async function save(desk: Desk, steps: Step[], session: ClientSession): Promise<void> {
  const { people, tickets } = desk.models;
  const added = steps.filter(({ before }) => !before).map(({ after }, index) => ({ ...after, quiet: index > 0 }));
  await people.insertMany(added, { session, lean: true });

  for (const { before, after } of steps) {
    const person = toPerson(desk, after);
    await ensureTeam(desk, person, session);
    if (!before) continue;
    const { id, name, email, role, team, site, language } = person;
    const { matchedCount } = await people.updateOne(
      { _id: id, role: before.role, provisional: before.provisional ? true : { $ne: true } },
      { name, email, role, team, site, language, provisional: false, updatedAt: desk.clock() },
      { session },
    );
    if (matchedCount === 0) throw new StaleChange(`${email} has changed.`);
    if (!before.provisional) continue;
    await tickets.updateMany({ readerIds: id, 'requester.id': id }, { requester: { id, name, email } }, { session });
  }
}
