// Larkfield Instruments, a fictional maker of laboratory equipment with offices in Manchester and Shanghai.

import { officeWeek } from '../desk/sla/policy.ts';
import type { Language, Role } from '../protocol/basics.ts';
import type { Site } from '../protocol/settings.ts';

export type Category = 'hardware' | 'software' | 'network' | 'account' | 'asset' | 'access';

export interface DemoTeam {
  name: string;
  aliases: string[];
  /** The kinds of ticket that go to this team first. */
  categories: Category[];
}

export interface DemoPerson {
  name: string;
  email: string;
  role: Role;
  language: Language;
  team: string | null;
}

/** The desk's own site stands for Manchester, and keeps the desk's time zone. Those who write Chinese work here. */
export const shanghai: Site = {
  ...officeWeek,
  id: 'shanghai',
  name: 'Shanghai',
  zone: 'Asia/Shanghai',
  holidays: ['2027-01-01', '2027-10-01', '2027-10-04', '2027-10-05', '2027-10-06', '2027-10-07'],
  makeUpDays: ['2027-10-09'],
};

export const teams: DemoTeam[] = [
  { name: 'Service Desk', aliases: ['help desk', 'helpdesk', 'first line', '服务台', '一线'], categories: ['asset'] },
  { name: 'Network', aliases: ['network team', 'networking', '网络组', '网络团队'], categories: ['network'] },
  {
    name: 'Hardware',
    aliases: ['hardware team', 'desktop support', '硬件组', '硬件团队', '桌面支持'],
    categories: ['hardware'],
  },
  {
    name: 'Applications',
    aliases: ['apps team', 'software team', '应用组', '应用团队', '软件组'],
    categories: ['software'],
  },
  {
    name: 'Identity',
    aliases: ['identity team', 'access team', '账号组', '权限组', '身份管理'],
    categories: ['account', 'access'],
  },
];

export const people: DemoPerson[] = [
  { name: 'Emma Clarke', email: 'emma.clarke@example.com', role: 'employee', language: 'en', team: null },
  { name: '林晓雯', email: 'xiaowen.lin@example.com', role: 'employee', language: 'zh', team: null },
  { name: 'Oliver Bennett', email: 'oliver.bennett@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Aisha Rahman', email: 'aisha.rahman@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Callum Fraser', email: 'callum.fraser@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Sofia Moretti', email: 'sofia.moretti@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Daniel Okafor', email: 'daniel.okafor@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Niamh Doyle', email: 'niamh.doyle@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Jakub Nowak', email: 'jakub.nowak@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Ruth Adeyemi', email: 'ruth.adeyemi@example.com', role: 'employee', language: 'en', team: null },
  { name: 'Felix Hartley', email: 'felix.hartley@example.com', role: 'employee', language: 'en', team: null },
  { name: '周子航', email: 'zihang.zhou@example.com', role: 'employee', language: 'zh', team: null },
  { name: '赵雅琴', email: 'yaqin.zhao@example.com', role: 'employee', language: 'zh', team: null },
  { name: '黄俊杰', email: 'junjie.huang@example.com', role: 'employee', language: 'zh', team: null },
  { name: '孙悦', email: 'yue.sun@example.com', role: 'employee', language: 'zh', team: null },
  { name: '吴海峰', email: 'haifeng.wu@example.com', role: 'employee', language: 'zh', team: null },
  { name: '许静怡', email: 'jingyi.xu@example.com', role: 'employee', language: 'zh', team: null },
  { name: 'Marcus Reid', email: 'marcus.reid@example.com', role: 'handler', language: 'en', team: 'Service Desk' },
  { name: '陈思远', email: 'siyuan.chen@example.com', role: 'handler', language: 'zh', team: 'Service Desk' },
  { name: 'Priya Nair', email: 'priya.nair@example.com', role: 'handler', language: 'en', team: 'Network' },
  { name: 'Tom Whitaker', email: 'tom.whitaker@example.com', role: 'handler', language: 'en', team: 'Hardware' },
  { name: '王磊', email: 'lei.wang@example.com', role: 'handler', language: 'zh', team: 'Applications' },
  { name: 'Hannah Weiss', email: 'hannah.weiss@example.com', role: 'handler', language: 'en', team: 'Identity' },
  {
    name: 'Grace Holloway',
    email: 'grace.holloway@example.com',
    role: 'operator',
    language: 'en',
    team: 'Service Desk',
  },
];
