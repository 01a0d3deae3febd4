import type { Language } from '../../protocol/basics.ts';

const en = {
  openTicket: 'Open the ticket',
  openDesk: 'Open Deskhand',
  when: 'When',
  status: 'Status',
  priority: 'Priority',
  due: 'Due',
  test: 'A test from Deskhand',
  testBody: 'Notifications from the help desk can reach you here.',
};

const zh: typeof en = {
  openTicket: '查看工单',
  openDesk: '打开 Deskhand',
  when: '时间',
  status: '状态',
  priority: '优先级',
  due: '截止',
  test: '来自 Deskhand 的测试',
  testBody: '服务台的通知可以送达这里。',
};

export const deliveryWords: Record<Language, typeof en> = { en, zh };
