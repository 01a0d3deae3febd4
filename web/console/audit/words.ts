import { useLocale } from '../../words/locale.ts';

const en = {
  title: 'Audit log',
  download: 'Download CSV',
  words: 'Search',
  ticket: 'Ticket',
  action: 'Action',
  anyAction: 'Any action',
  outcome: 'Outcome',
  anyOutcome: 'Any outcome',
  when: 'When',
  who: 'Who',
  why: 'Why not',
  approver: 'Decided by',
  quote: 'Asked in chat',
  links: 'See also',
  trace: 'Its trace',
};

const zh: typeof en = {
  title: '审计日志',
  download: '下载 CSV',
  words: '搜索',
  ticket: '工单',
  action: '操作',
  anyAction: '所有操作',
  outcome: '结果',
  anyOutcome: '所有结果',
  when: '时间',
  who: '操作人',
  why: '未执行原因',
  approver: '审批人',
  quote: '对话原话',
  links: '相关',
  trace: '追踪记录',
};

export const useAuditWords = () => ({ en, zh })[useLocale().language];
