// An audit row as someone who is not a programmer reads it.

import type { Language } from '../../protocol/basics.ts';
import { type AuditEntry, auditOutcomeLabels } from '../../protocol/console.ts';
import { realAddress } from '../../protocol/people.ts';
import type { Desk } from '../desk.ts';
import { getPeople } from '../people.ts';
import { type AuditRecord, toRef } from '../records.ts';
import { type ActionNames, inWords, nameOfAction } from './actions.ts';

const inChinese: Record<string, string> = {
  asks: '申请的权限',
  assignee: '处理人',
  category: '类别',
  description: '描述',
  details: '详情',
  email: '邮箱',
  file: '文件',
  files: '文件',
  id: '对象',
  internal: '内部备注',
  kind: '类型',
  message: '消息',
  method: '方式',
  name: '名称',
  off: '停用',
  person: '成员',
  priority: '优先级',
  reason: '原因',
  resolution: '解决方案',
  role: '角色',
  score: '评分',
  site: '办公地点',
  skill: '技能',
  skills: '技能',
  state: '状态',
  team: '团队',
  text: '内容',
  title: '标题',
  verdict: '结论',
  version: '版本',
};

const fieldsOf = (value: unknown): [string, unknown][] => (value instanceof Object ? Object.entries(value) : []);

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? '✓' : '✗';
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (!(value instanceof Object)) return String(value ?? '');
  return fieldsOf(value)
    .filter(([, each]) => each !== null)
    .map(([name, each]) => `${inWords(name).en}: ${textOf(each)}`)
    .join('; ');
}

export async function entriesOf(desk: Desk, rows: AuditRecord[], actions: ActionNames): Promise<AuditEntry[]> {
  const texts = rows.flatMap(({ values }) => fieldsOf(values).map(([, value]) => String(value)));
  const people = new Map((await getPeople(desk, [...new Set(texts)])).map(({ id, name }) => [id, name]));

  return rows.map(({ _id, at, actor, action, values, origin, ticket, outcome, reason, approver }) => {
    const { quote, traceId } = Object.fromEntries(fieldsOf(origin).map(([name, value]) => [name, textOf(value)]));
    const trace = traceId ?? (values instanceof Object && 'trace' in values ? String(values.trace) : undefined);
    const details = fieldsOf(values)
      .map(([name, value]) => ({ name, text: textOf(value) }))
      .filter(({ text }) => text && text !== ticket && text !== trace)
      .map(({ name, text }) => ({
        label: {
          en: inWords(name).en,
          zh: Object.hasOwn(inChinese, name) ? String(inChinese[name]) : inWords(name).zh,
        },
        value: people.get(text) ?? text,
      }));
    return {
      id: _id,
      at: at.toISOString(),
      actor: { ...toRef(actor), role: actor.role },
      action,
      what: nameOfAction(actions, action),
      details,
      ticket,
      outcome,
      reason,
      approver: approver && toRef(approver),
      quote,
      trace,
    };
  });
}

export const auditColumns = 'at name email role action what ticket outcome reason approver details quote trace'.split(
  ' ',
);

export const csvRowOf = ({ actor, what, outcome, approver, details, ...entry }: AuditEntry, language: Language) => ({
  ...entry,
  ...actor,
  email: realAddress(actor),
  what: what[language],
  outcome: auditOutcomeLabels[outcome][language],
  approver: approver?.name,
  details: details.map(({ label, value }) => `${label[language]}: ${value}`).join('\n'),
});
