import { DateTime, IANAZone } from 'luxon';
import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Calendar, Site } from '../../protocol/settings.ts';
import { newId } from '../records.ts';
import type { SlaPolicy } from '../sla/policy.ts';
import { clip } from '../text.ts';
import { openStatuses } from '../tickets/record.ts';
import { invalid, settingsCommand } from './policy.ts';

/** Keeps a calendar from putting deadlines years away, which would also be slow to work out. */
const leastMinutesADay = 60;

const findSite = ({ sites }: SlaPolicy, given: string) =>
  sites.find(({ id }) => id === given) ?? sites.find(({ name }) => fold(name) === fold(given.trim()));

/** By its id or its name. */
export function siteNamed(sla: SlaPolicy, given: string): Site {
  const site = findSite(sla, given);
  if (site) return site;
  const names = sla.sites.map(({ name }) => name);
  throw invalid({
    en: `"${clip(given, 80)}" is not a site. The sites are: ${names.join(', ')}.`,
    zh: `没有“${clip(given, 80)}”这个办公地点。现有的是：${names.join('、')}。`,
  });
}

function siteWithId({ sites }: SlaPolicy, id: string): Site {
  const site = sites.find((each) => each.id === id);
  if (!site) throw new Refusal('not_found', { en: 'There is no such site.', zh: '没有这个办公地点。' });
  return site;
}

/** Replaces the site with this `id`, or without one adds a site. */
export const saveSite = settingsCommand<Omit<Site, 'id'> & { id?: string }>('saveSite', async (given, sla) => {
  const id = given.id ? siteWithId(sla, given.id).id : newId();
  const site = { id, name: given.name.trim(), ...readCalendar(given) };
  const namesake = findSite(sla, site.name);
  if (namesake && namesake.id !== id) {
    throw new Refusal('conflict', {
      en: `There is already a site called ${namesake.name}.`,
      zh: `已经有名为“${namesake.name}”的办公地点了。`,
    });
  }
  const sites: SlaPolicy['sites'] = [...sla.sites];
  sites[given.id ? sites.findIndex((each) => each.id === id) : sites.length] = site;
  return { sites };
});

export const removeSite = settingsCommand<{ id: string }>('removeSite', async ({ id }, sla, { models }) => {
  const { name } = siteWithId(sla, id);
  const [first, ...others] = sla.sites;
  if (id === first.id) {
    throw new Refusal('conflict', {
      en: `${name} is the desk's own site. It can be changed, but not removed.`,
      zh: `“${name}”是服务台的默认办公地点，可以修改，但不能删除。`,
    });
  }
  const [people, tickets] = await Promise.all([
    models.people.countDocuments({ site: id }),
    models.tickets.countDocuments({ status: { $in: openStatuses }, site: id }),
  ]);
  if (people + tickets === 0) return { sites: [first, ...others.filter((site) => site.id !== id)] };
  throw new Refusal('conflict', {
    en: `${name} is in use (people: ${people}, open tickets: ${tickets}). Move its people and finish its tickets first.`,
    zh: `“${name}”还有 ${people} 人和 ${tickets} 张未完成的工单，请先调整人员并处理完工单。`,
  });
});

function readCalendar(given: Calendar): Calendar {
  // An abbreviation passes for a zone, but seldom the one that was meant: CST is Chicago.
  if (!IANAZone.isValidZone(given.zone) || !/^UTC$|\//i.test(given.zone)) {
    throw invalid({
      en: `"${given.zone}" is not a time zone. Give one such as Asia/Shanghai.`,
      zh: `“${given.zone}”不是有效的时区，请按 Asia/Shanghai 的格式填写。`,
    });
  }
  const workdays = [...new Set(given.workdays)].sort();
  if (workdays.length === 0) throw invalid({ en: 'Choose at least one working day.', zh: '请至少选择一个工作日。' });

  const [holidays, makeUpDays] = [readDays(given.holidays), readDays(given.makeUpDays)];
  const both = holidays.find((day) => makeUpDays.includes(day));
  if (both) {
    throw invalid({
      en: `${both} cannot be both a holiday and a make-up working day.`,
      zh: `${both} 不能既是节假日又是调休上班日。`,
    });
  }
  return { zone: given.zone, workdays, hours: readHours(given.hours), holidays, makeUpDays };
}

function readHours(given: Calendar['hours']): Calendar['hours'] {
  const hours = given.toSorted((a, b) => a.from - b.from);
  if (hours.some(({ from, to }) => from >= to)) {
    throw invalid({
      en: 'Working hours must end after they start. Give a night shift in two parts, split at midnight.',
      zh: '下班时间必须晚于上班时间。夜班请以午夜为界分成两段。',
    });
  }
  if (hours.some(({ from }, index) => from < (hours[index - 1]?.to ?? 0))) {
    throw invalid({ en: 'Working hours must not overlap.', zh: '工作时段不能重叠。' });
  }
  if (hours.reduce((sum, { from, to }) => sum + to - from, 0) < leastMinutesADay) {
    throw invalid({ en: 'A working day needs at least one hour.', zh: '每个工作日至少要有一小时的工作时间。' });
  }
  return hours;
}

function readDays(given: string[]): string[] {
  const days = [...new Set(given.map((day) => day.trim()).filter(Boolean))].sort();
  const wrong = days.find((day) => !DateTime.fromFormat(day, 'yyyy-MM-dd', { zone: 'utc' }).isValid);
  if (wrong === undefined) return days;
  throw invalid({
    en: `"${wrong}" is not a date such as 2027-10-01.`,
    zh: `“${wrong}”不是有效的日期，请按 2027-10-01 的格式填写。`,
  });
}
