import { useLocale } from '../words/locale.ts';

const en = {
  none: 'Nothing to approve',
  noneHint: 'Requests appear here the moment that someone asks.',
  askedBy: 'Asked by',
  approve: 'Approve',
  reject: 'Reject',
  asking: {
    reject: { title: 'Reject this request', label: 'Reason', hint: 'The requester will read this.' },
    approve: {
      title: 'Confirm who is asking',
      label: 'How did you check their identity?',
      hint: 'For example, a call to the number on file, or a badge seen in person.',
    },
  },
  identityNeeded: 'Check identity first',
  decided: { approve: (key: string) => `${key} is approved.`, reject: (key: string) => `${key} is rejected.` },
};

const zh: typeof en = {
  none: '没有待审批的申请',
  noneHint: '有人提交申请时，会立即出现在这里。',
  askedBy: '申请人',
  approve: '批准',
  reject: '拒绝',
  asking: {
    reject: { title: '拒绝这项申请', label: '原因', hint: '申请人会看到这段话。' },
    approve: {
      title: '核实申请人身份',
      label: '你是如何核实身份的？',
      hint: '例如回拨登记的电话号码，或当面查验工牌。',
    },
  },
  identityNeeded: '需先核实身份',
  decided: { approve: (key) => `已批准 ${key}。`, reject: (key) => `已拒绝 ${key}。` },
};

export const useApprovalWords = () => ({ en, zh })[useLocale().language];
