import type { Checklist, SetupStep } from '../../../server/protocol/sign-in.ts';
import { useLocale } from '../../words/locale.ts';

interface StepWords {
  title: string;
  todo: (facts: Checklist['facts']) => string;
  done: (facts: Checklist['facts']) => string;
  action: string;
}

const count = (number: number, noun: string) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

const englishSteps: Record<SetupStep, StepWords> = {
  address: {
    title: 'Give the desk its address',
    todo: ({ address }) => `Invitations and mail now link to ${address}. Name the address that everyone can reach.`,
    done: ({ address }) => `People reach it at ${address}.`,
    action: '',
  },
  sites: {
    title: 'Set working hours',
    todo: () => 'Deadlines run in each site’s working hours. Check the time zone and add the holidays.',
    done: ({ sites }) => `${count(sites, 'site')}.`,
    action: 'Open sites',
  },
  teams: {
    title: 'Add teams',
    todo: () => 'A new ticket goes to the team that takes its category.',
    done: ({ teams }) => `${count(teams, 'team')}.`,
    action: 'Open teams',
  },
  services: {
    title: 'List your services',
    todo: () => 'Name the systems that people depend on, so that the desk can say when one is down.',
    done: ({ services }) => `${count(services, 'service')}.`,
    action: 'Open services',
  },
  mail: {
    title: 'Send a test mail',
    todo: ({ mailServer }) =>
      mailServer
        ? `See whether ${mailServer} takes a mail to you.`
        : 'Without a mail server, news arrives only in chat, and you pass on invitations yourself.',
    done: ({ mailServer }) => `${mailServer} took a test mail.`,
    action: 'Send test mail',
  },
  'sign-in': {
    title: 'Let people sign in',
    todo: ({ provider }) =>
      provider
        ? `Nobody has signed in with ${provider} yet. Try it yourself, then invite the others.`
        : 'Invite people to choose passwords, or connect your company’s single sign-on.',
    done: ({ joined }) => `${count(joined, 'account')} in use.`,
    action: 'Open people',
  },
  articles: {
    title: 'Add articles',
    todo: () => 'The desk answers how-to questions from them. Write some, or import those that you have.',
    done: ({ articles }) => `${count(articles, 'article')}.`,
    action: 'Open articles',
  },
};

const en = {
  title: 'Get started',
  progress: (settled: number, all: number) => (settled === all ? 'Your desk is ready' : `${settled} of ${all} steps`),
  lead: 'Each step ticks itself when it is done. Skip any that you do not need.',
  states: { todo: 'To do', done: 'Done', skipped: 'Skipped' },
  skip: 'Skip',
  unskip: 'Undo skip',
  inEnv: 'Put this in the server’s .env file, and start Deskhand again:',
  forProvider: 'For single sign-on, put this in the server’s .env file, and start Deskhand again:',
  redirect: 'The redirect address to give your provider:',
  tryProvider: (provider: string) => `Try ${provider}`,
  mailSent: 'The test mail is on its way to you.',
  steps: englishSteps,
};

const zh: typeof en = {
  title: '开始使用',
  progress: (settled, all) => (settled === all ? '服务台已准备就绪' : `共 ${all} 步，已处理 ${settled} 步`),
  lead: '每一步完成后会自动打勾，用不到的可以跳过。',
  states: { todo: '待完成', done: '已完成', skipped: '已跳过' },
  skip: '跳过',
  unskip: '取消跳过',
  inEnv: '写入服务器的 .env 文件，然后重启 Deskhand：',
  forProvider: '如需单点登录，请写入服务器的 .env 文件，然后重启 Deskhand：',
  redirect: '需要在身份提供方登记的回调地址：',
  tryProvider: (provider) => `试用 ${provider}`,
  mailSent: '测试邮件已发给你。',
  steps: {
    address: {
      title: '设置访问地址',
      todo: ({ address }) => `邀请和邮件中的链接目前指向 ${address}，请设置大家都能访问的地址。`,
      done: ({ address }) => `访问地址为 ${address}。`,
      action: '',
    },
    sites: {
      title: '设置工作时间',
      todo: () => '时限按各办公地点的工作时间计算。请确认时区并添加节假日。',
      done: ({ sites }) => `${sites} 个办公地点。`,
      action: '打开办公地点',
    },
    teams: {
      title: '添加团队',
      todo: () => '新工单会按类别分派给对应的团队。',
      done: ({ teams }) => `${teams} 个团队。`,
      action: '打开团队',
    },
    services: {
      title: '登记服务',
      todo: () => '列出大家依赖的系统，出故障时服务台就能告知。',
      done: ({ services }) => `${services} 项服务。`,
      action: '打开服务',
    },
    mail: {
      title: '发送测试邮件',
      todo: ({ mailServer }) =>
        mailServer ? `看看 ${mailServer} 能否给你发信。` : '没有邮件服务器时，通知只出现在对话里，邀请链接需要你转交。',
      done: ({ mailServer }) => `${mailServer} 已接收测试邮件。`,
      action: '发送测试邮件',
    },
    'sign-in': {
      title: '让大家登录',
      todo: ({ provider }) =>
        provider
          ? `还没有人通过 ${provider} 登录。先自己试一次，再邀请大家。`
          : '邀请大家设置密码，或接入公司的单点登录。',
      done: ({ joined }) => `已启用 ${joined} 个账号。`,
      action: '打开成员',
    },
    articles: {
      title: '添加文章',
      todo: () => '服务台靠文章回答“怎么做”的问题。可以新写，也可以导入现有的。',
      done: ({ articles }) => `${articles} 篇文章。`,
      action: '打开文章',
    },
  },
};

export const useFirstRunWords = () => ({ en, zh })[useLocale().language];
