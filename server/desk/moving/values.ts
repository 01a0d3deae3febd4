// The fields with fixed choices, and other desks' words for each choice.
import { type Localized, type Role, roles } from '../../protocol/basics.ts';
import type { ImportField } from '../../protocol/imports.ts';
import { type Priority, priorityLabels, type Status, statusLabels, type TicketKind } from '../../protocol/tickets.ts';
import { plain } from '../sheet.ts';
import type { SlaPolicy } from '../sla/policy.ts';

export interface Choices<Value extends string = string> {
  field: ImportField;
  name: Localized;
  labels: Record<Value, Localized>;
  /** Null when the word is unknown and no choice is safe. */
  meaningOf(word: string): Value | null;
}

function lookUp<Value extends string>(words: Partial<Record<Value, string>>): (word: string) => Value | null {
  const entries = Object.entries(words) as [Value, string][];
  const meanings = new Map(
    entries.flatMap(([value, list]) => [value, ...list.split(',')].map((word) => [plain(word), value] as const)),
  );
  return (word) => meanings.get(plain(word)) ?? null;
}

const { solved: _, ...importedStatuses } = statusLabels;

/** A solved ticket comes in closed, so that nothing happens to it afterwards. */
export const statusChoices: Choices<Exclude<Status, 'solved'>> = {
  field: 'status',
  name: { en: 'status', zh: '状态' },
  labels: importedStatuses,
  meaningOf: lookUp({
    new:
      'open, to do, backlog, reopened, waiting for support, waiting for triage, selected for development, ' +
      'waiting for approval, awaiting approval, 新建, 新, 待办, 待处理, 未处理, 打开, 开放, 重新打开, 等待支持',
    in_progress:
      'work in progress, assigned, in review, under investigation, escalated, 处理中, 进行中, 正在进行, 已受理',
    waiting:
      'pending, on hold, blocked, waiting for customer, pending reminder, pending close, ' +
      '等待中, 等待, 挂起, 暂停, 待回复, 等待客户, 等待提醒, 等待关闭',
    closed: 'solved, resolved, done, complete, completed, fixed, 已解决, 已关闭, 已完成, 完成, 关闭, 已处理',
    cancelled:
      "canceled, declined, rejected, won't do, won't fix, duplicate, merged, removed, " +
      '已取消, 取消, 已撤销, 已拒绝, 已合并, 已删除',
  }),
};

export const priorityChoices: Choices<Priority> = {
  field: 'priority',
  name: { en: 'priority', zh: '优先级' },
  labels: priorityLabels,
  // A bare number is left to the operator: 1 is the lowest in Zammad, and the highest elsewhere.
  meaningOf: lookUp({
    low: '1 low, 4 low, lowest, minor, trivial, P4, 低, 1 低, 最低, 较低, 次要',
    normal: '2 normal, 3 moderate, medium, moderate, P3, 普通, 中, 一般, 正常, 2 正常, 2 普通',
    high: '3 high, 2 high, major, P2, 高, 3 高, 较高, 重要',
    urgent: '4 urgent, 1 critical, highest, critical, blocker, P1, P0, 紧急, 最高, 严重',
  }),
};

const kindOf = lookUp<TicketKind>({
  incident: '[System] Incident, bug, problem, fault, 故障, 事件, 缺陷',
  asset: 'equipment, 设备申请',
  access: '权限申请',
  recovery: '账号恢复',
});

export const kindChoices: Choices<TicketKind> = {
  field: 'kind',
  name: { en: 'kind of ticket', zh: '工单类型' },
  labels: {
    incident: { en: 'fault', zh: '故障' },
    asset: { en: 'equipment', zh: '设备申请' },
    access: { en: 'access', zh: '权限申请' },
    recovery: { en: 'account recovery', zh: '账号恢复' },
    request: { en: 'general request', zh: '一般请求' },
  },
  meaningOf: (word) => kindOf(word) ?? 'request',
};

const roleOf = lookUp<Role>({
  handler: 'agent, technician, 处理人, 客服, 技术员',
  operator: 'admin, administrator, 管理员',
});

export const roleChoices: Choices<Role> = {
  field: 'role',
  name: { en: 'role', zh: '角色' },
  labels: {
    employee: { en: 'employee', zh: '员工' },
    handler: { en: 'handler', zh: '处理人' },
    operator: { en: 'operator', zh: '管理员' },
  },
  // Zammad lists several, as in Admin~~~Agent.
  meaningOf: (word) =>
    roles.findLast((role) =>
      word
        .split(/~~~|[,;]/)
        .map(roleOf)
        .includes(role),
    ) ?? 'employee',
};

export const siteChoices = ({ sites }: SlaPolicy): Choices => ({
  field: 'site',
  name: { en: 'site', zh: '办公地点' },
  labels: Object.fromEntries(sites.map(({ id, name }) => [id, { en: name, zh: name }])),
  meaningOf: (word) => sites.find(({ id, name }) => id === word || plain(name) === plain(word))?.id ?? null,
});
