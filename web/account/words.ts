import { useLocale } from '../words/locale.ts';

const en = {
  title: 'Account',
  tokens: 'API tokens',
  lead: 'A token lets a script do whatever you can do here. Keep it as you would a password.',
  none: 'You have no tokens.',
  add: 'New token',
  addLead: 'Name it after what will use it.',
  name: 'Name',
  lifetime: 'Expires',
  inDays: (days: number) => `In ${days} days`,
  never: 'Never',
  create: 'Create token',
  token: 'Your token',
  tokenHint: 'Copy it now: it is not shown again. Send it as “Authorization: Bearer …”.',
  used: 'Last used',
  unused: 'Never used',
  expires: (day: string) => `Expires ${day}`,
  lasts: 'Does not expire',
  revoke: 'Revoke',
  revokeNamed: (name: string) => `Revoke ${name}`,
  revokeLead: 'Whatever uses it stops working at once.',
};

const zh: typeof en = {
  title: '账号',
  tokens: 'API 令牌',
  lead: '脚本凭令牌可以做你能做的一切，请像密码一样保管。',
  none: '你还没有令牌。',
  add: '新建令牌',
  addLead: '建议按用途命名。',
  name: '名称',
  lifetime: '有效期',
  inDays: (days) => `${days} 天`,
  never: '长期有效',
  create: '创建令牌',
  token: '你的令牌',
  tokenHint: '请立即复制，之后不会再显示。以“Authorization: Bearer …”发送。',
  used: '上次使用',
  unused: '从未使用',
  expires: (day) => `${day}到期`,
  lasts: '长期有效',
  revoke: '撤销',
  revokeNamed: (name) => `撤销“${name}”`,
  revokeLead: '使用它的程序会立即失效。',
};

export const useAccountWords = () => ({ en, zh })[useLocale().language];
