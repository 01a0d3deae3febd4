import type { SignInProblem } from '../../server/protocol/sign-in.ts';
import { useLocale } from '../words/locale.ts';

const en = {
  account: 'Account and API tokens',
  continueWith: (provider: string) => `Continue with ${provider}`,
  or: 'or',
  forgot: 'Forgot your password?',
  cannot: 'Can’t sign in?',
  back: 'Back to sign in',
  problems: {
    unreachable: 'The company’s sign-in service cannot be reached. Try again in a moment.',
    expired: 'That sign-in took too long, or began in another window. Try again.',
    denied: 'The sign-in was cancelled, or the company’s sign-in service refused it.',
    failed: 'The sign-in could not be completed. Try again, and tell IT if it goes on.',
    unverified: 'Your company account has no verified email address. Ask IT to verify it.',
    taken: 'Your email address belongs to another account on this desk. Ask IT to put that right.',
    not_allowed: 'Your account may not use this desk. Ask IT if you think that it should.',
  } satisfies Record<SignInProblem, string>,
  reset: {
    title: 'Choose a password',
    lead: (name: string) => `Hello, ${name}. This signs you out everywhere else, and ends your API tokens.`,
    submit: 'Save password',
  },
  firstEmailHint: 'The address of your company account, which you will sign in with from now on.',
  forgotten: {
    title: 'Reset your password',
    lead: 'We will mail you a link to choose a new one.',
    submit: 'Send link',
    sent: 'Check your mail',
    sentLead: 'If that address has a password here, a link is on its way. It works for an hour.',
    noMail: 'Can’t get into your mail?',
  },
  recovery: {
    title: 'Ask IT for help',
    lead: 'Say who you are and how to reach you. IT will check that it is you before anything changes.',
    email: 'Work email',
    contact: 'How can IT reach you?',
    contactHint: 'A phone number, your desk, or an address that you can still read.',
    note: 'What is wrong?',
    noteHint: 'Do not write any password.',
    submit: 'Send request',
    sent: 'IT has your request',
    sentLead: 'Someone will contact you to check who you are. They will never ask for your password.',
  },
};

const zh: typeof en = {
  account: '账号与 API 令牌',
  continueWith: (provider) => `使用 ${provider} 登录`,
  or: '或',
  forgot: '忘记密码？',
  cannot: '无法登录？',
  back: '返回登录',
  problems: {
    unreachable: '暂时连不上公司的登录服务，请稍后重试。',
    expired: '登录已超时，或是在另一个窗口发起的，请重试。',
    denied: '登录已取消，或被公司的登录服务拒绝。',
    failed: '登录未能完成，请重试；如果一直如此，请联系 IT。',
    unverified: '你的公司账号没有已验证的邮箱，请联系 IT 验证。',
    taken: '你的邮箱在本服务台已属于另一个账号，请联系 IT 处理。',
    not_allowed: '你的账号无权使用本服务台，如有疑问请联系 IT。',
  },
  reset: {
    title: '设置密码',
    lead: (name) => `${name}，你好。保存后，其他设备上的登录和你的 API 令牌都会失效。`,
    submit: '保存密码',
  },
  firstEmailHint: '请填写公司账号的邮箱，今后将用该账号登录。',
  forgotten: {
    title: '重置密码',
    lead: '我们会发一封邮件，内有设置新密码的链接。',
    submit: '发送链接',
    sent: '请查收邮件',
    sentLead: '如果该邮箱在这里设置过密码，链接很快就会送达，一小时内有效。',
    noMail: '邮箱也登不上？',
  },
  recovery: {
    title: '向 IT 求助',
    lead: '请留下身份和联系方式。IT 核实是你本人后才会处理。',
    email: '工作邮箱',
    contact: 'IT 怎样联系你？',
    contactHint: '电话、工位，或仍能收信的邮箱。',
    note: '遇到了什么问题？',
    noteHint: '请不要填写任何密码。',
    submit: '提交请求',
    sent: 'IT 已收到请求',
    sentLead: '稍后会有同事联系你核实身份，他们绝不会索要你的密码。',
  },
};

export const useAppWords = () => ({ en, zh })[useLocale().language];
