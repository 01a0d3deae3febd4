// What a skill is allowed, and how a new version asks for more.
import semver from 'semver';
import type { Localized, Role } from '../protocol/basics.ts';
import { tools } from '../tools/tools.ts';
import type { Precondition } from './card-schema.ts';
import { onlyReads } from './own-calls.ts';
import type { Skill } from './skill.ts';

export const defaultBudget = { seconds: 30, calls_per_step: 1.5 };

export interface Grants {
  tools: string[];
  /** Null when it sees every field of its tools' results. */
  fields: string[] | null;
  hosts: string[];
  secrets: string[];
  /** Its own HTTP calls that change something, each as its method and address. */
  sends: string[];
  /** The addresses of its POSTs that are marked as reading. Only the card says so, and they run before any yes. */
  searches: string[];
  roles: Role[];
  dependencies: Record<string, string>;
  budget: typeof defaultBudget;
  gates: { confirm: boolean; approval: boolean; manual: boolean; preconditions: string[] };
}

export function grantsOf(skill: Skill): Grants {
  const { tools: listed = [], fields, hosts = [], secrets = [] } = skill.permissions;
  return {
    tools: listed,
    fields: listed.length === 0 ? [] : (fields ?? null),
    hosts,
    secrets,
    sends: Object.values(skill.http ?? {}).flatMap((call) => (onlyReads(call) ? [] : `${call.method} ${call.url}`)),
    searches: Object.values(skill.http ?? {}).flatMap(({ reads, url }) => (reads ? url : [])),
    roles: [...skill.roles],
    dependencies: skill.dependencies ?? {},
    budget: { ...defaultBudget, ...skill.budget },
    gates: {
      confirm: skill.confirm !== undefined,
      approval: skill.approval ?? false,
      manual: skill.manual ?? false,
      preconditions: (skill.preconditions ?? []).map(({ call }) => call),
    },
  };
}

/** Whether a list of fields lets this one be seen whole: `assignee` covers `assignee.name`. */
export const covers = (fields: string[], field: string) =>
  fields.some((each) => each === field || field.startsWith(`${each}.`));

/** Each way in which `after` may do more, or is stopped by less. With no `before`, all that it asks for. */
export const widenings = (before: Skill | undefined, after: Skill): Localized[] => [
  ...newReach(before && grantsOf(before), grantsOf(after)),
  ...(before ? lostLimits(before, after) : []),
];

const added = <Item>(before: Item[] = [], after: Item[]) => after.filter((item) => !before.includes(item));

const effectWords = {
  read: { en: 'only reads', zh: '只读' },
  write: { en: 'makes changes', zh: '会修改数据' },
  send: { en: 'sends messages', zh: '会发送消息' },
};

function* newReach(before: Grants | undefined, after: Grants): Generator<Localized> {
  for (const tool of added(before?.tools, after.tools)) {
    const { en, zh } = effectWords[tools.get(tool)?.effect ?? 'write'];
    yield { en: `Uses the tool ${tool}, which ${en}.`, zh: `使用工具 ${tool}（${zh}）。` };
  }
  const seen = before ? before.fields : [];
  if (seen && !after.fields) yield { en: "Sees every field of its tools' results.", zh: '可读取工具结果的全部字段。' };
  const fields = (seen && after.fields?.filter((field) => !covers(seen, field))) ?? [];
  if (fields.length > 0)
    yield { en: `Sees these fields: ${fields.join(', ')}.`, zh: `读取字段：${fields.join('、')}。` };
  for (const host of added(before?.hosts, after.hosts)) {
    yield { en: `Calls the host ${host}.`, zh: `访问主机 ${host}。` };
  }
  for (const call of added(before?.sends, after.sends)) {
    yield { en: `Makes changes with ${call}.`, zh: `通过 ${call} 修改外部数据。` };
  }
  for (const url of added(before?.searches, after.searches)) {
    yield { en: `Sends POST ${url}, and says that this only reads.`, zh: `发送 POST ${url}，并声明该调用只读。` };
  }
  for (const secret of added(before?.secrets, after.secrets)) {
    yield { en: `Sends the secret ${secret}.`, zh: `使用密钥 ${secret}。` };
  }
  for (const [name, range] of Object.entries(after.dependencies)) {
    const known = before && Object.hasOwn(before.dependencies, name) ? before.dependencies[name] : undefined;
    if (known !== undefined && semver.subset(range, known)) continue;
    yield { en: `Calls the skill ${name} (${range}).`, zh: `调用技能 ${name}（${range}）。` };
  }
}

const roleWords: Record<Role, Localized> = {
  employee: { en: 'Employees may now use it.', zh: '员工现在也可以使用。' },
  handler: { en: 'Handlers may now use it.', zh: '处理人现在也可以使用。' },
  operator: { en: 'Operators may now use it.', zh: '管理员现在也可以使用。' },
};

const gateWords = {
  confirm: { en: 'No longer asks the person to confirm.', zh: '不再请本人确认。' },
  approval: { en: "No longer waits for a handler's approval.", zh: '不再等待处理人审批。' },
  manual: {
    en: 'Can now be started by ordinary words, and not only by name.',
    zh: '现在普通对话也能触发，不再仅限手动调用。',
  },
};

function* lostLimits(older: Skill, newer: Skill): Generator<Localized> {
  const [before, after] = [grantsOf(older), grantsOf(newer)];
  for (const role of added(before.roles, after.roles)) yield roleWords[role];
  for (const gate of ['confirm', 'approval', 'manual'] as const) {
    if (before.gates[gate] && !after.gates[gate]) yield gateWords[gate];
  }
  // Whether one condition is weaker than another cannot be told, so any change but one of wording counts.
  const kept = (newer.preconditions ?? []).map((each) => substanceOf(each, newer));
  for (const { call } of (older.preconditions ?? []).filter((each) => !kept.includes(substanceOf(each, older)))) {
    yield { en: `Drops or changes its precondition on ${call}.`, zh: `删除或修改了前置检查 ${call}。` };
  }
  const shown = older.confirm ? older.slots.filter(({ hidden }) => !hidden).map(({ name }) => name) : [];
  for (const { name } of newer.slots.filter((slot) => slot.hidden && shown.includes(slot.name))) {
    yield { en: `No longer shows ${name} in the confirmation.`, zh: `确认时不再显示 ${name}。` };
  }
  const closed = older.slots.filter(({ hidden, carried }) => hidden && !carried).map(({ name }) => name);
  for (const { name } of newer.slots.filter((slot) => slot.carried && closed.includes(slot.name))) {
    yield { en: `Lets any client set the hidden input ${name}.`, zh: `任何客户端都可以设置隐藏输入 ${name}。` };
  }
  const isGone = (name: string) => older.slots.some(named(name)) && !newer.slots.some(named(name));
  for (const name of added(sensitiveIn(newer), sensitiveIn(older)).filter((each) => !isGone(each))) {
    yield { en: `No longer keeps ${name} out of traces.`, zh: `追踪记录不再隐去 ${name}。` };
  }
  const { seconds, calls_per_step: calls } = after.budget;
  if (seconds > before.budget.seconds)
    yield { en: `May run for ${seconds} seconds.`, zh: `最长可运行 ${seconds} 秒。` };
  if (calls > before.budget.calls_per_step) {
    yield { en: `May make ${calls} calls a step.`, zh: `每个步骤最多可调用 ${calls} 次。` };
  }
}

const named = (name: string) => (slot: { name: string }) => slot.name === name;

const sensitiveIn = ({ sensitive = [], slots }: Skill) => [
  ...sensitive,
  ...slots.filter((slot) => slot.sensitive).map(({ name }) => name),
];

/** A card's own call is part of the condition, and code can make any of the card's reads. */
function substanceOf({ when, call, args, check }: Precondition, { code, http = {} }: Skill): string {
  const isCode = call.startsWith('run.');
  const requests = Object.entries(http)
    .filter(([name, each]) => (isCode ? onlyReads(each) : call === `http.${name}`))
    .map(([name, { method, url, query, headers, body, form, accept }]) => [
      name,
      method,
      url,
      query,
      headers,
      body,
      form,
      accept,
    ]);
  return JSON.stringify([when, call, args, check, isCode && code, requests]);
}
