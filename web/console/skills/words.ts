import type { Stage } from '../../../server/protocol/skills.ts';
import { useLocale } from '../../words/locale.ts';

const en = {
  title: 'Skills',
  search: 'Find a skill',
  none: 'No skill matches',
  noOwner: 'No owner named',
  states: { live: 'Live', off: 'Switched off', unreleased: 'Not released', unavailable: 'Cannot load' },
  stage: (stage: Stage): string => (stage === 'shadow' ? 'Shadow' : `${stage}%`),
  problems: {
    title: 'Problems in files',
    lead: 'A card with a problem keeps its last good version, if it had one.',
  },
  switchOff: 'Switch off',
  switchOn: 'Switch on',
  offLead: 'People who ask for it are told so, and are offered its fallback or a person.',
  waiting: {
    badge: 'Needs approval',
    title: (version: string) => `Version ${version} needs your approval`,
    lead: (stable?: string): string =>
      stable
        ? `It asks for more than ${stable}, which stays in use until you decide.`
        : 'It is new, and not in use yet.',
    approve: 'Approve',
    reject: 'Reject',
  },
  rollout: {
    title: 'Rollout',
    everyone: (version: string) => `Everyone gets ${version}.`,
    nobody: 'No version is in use.',
    shadow: (version: string) => `${version} runs silently after each message. It changes and sends nothing.`,
    some: (version: string, share: number) =>
      `${version} serves ${share}% of people. It is rolled back by itself if it does clearly worse.`,
    stageOf: (version: string) => `Who gets ${version}`,
    rollBack: (to?: string): string => (to ? `Roll back to ${to}` : 'Withdraw'),
  },
  figures: {
    since: (moment: string) => `Since ${moment}`,
    none: 'No requests yet.',
    calls: 'Requests',
    succeeded: 'Succeeded',
    failed: 'Failed',
    refused: 'Refused',
    abandoned: 'Abandoned',
    latency: 'Mean time',
    milliseconds: (count: string) => `${count} ms`,
  },
  shadow: {
    title: 'In shadow',
    messages: 'Messages',
    agreed: 'Did the same',
    gained: 'Took from elsewhere',
    lost: 'Let go',
    failed: 'Failed',
  },
  permissions: {
    title: 'Permissions',
    lead: 'It never does more at the desk than the person asking may.',
    none: 'It uses no tools.',
  },
  versions: {
    title: 'Versions',
    lead: 'A version never changes. A request ends on the one that it began with.',
    states: {
      stable: 'Stable',
      trial: 'On trial',
      waiting: 'Needs approval',
      withdrawn: 'Withdrawn',
      past: 'Not in use',
    },
    sources: { files: 'From files', console: 'Edited here', learning: 'Learned from use' },
    changes: 'Changes',
    against: (version: string) => `Compared with ${version}`,
    tryOut: 'Try in shadow',
  },
};

const zh: typeof en = {
  title: '技能',
  search: '查找技能',
  none: '没有匹配的技能',
  noOwner: '未指定负责人',
  states: { live: '使用中', off: '已停用', unreleased: '未发布', unavailable: '无法加载' },
  stage: (stage) => (stage === 'shadow' ? '影子运行' : `${stage}%`),
  problems: {
    title: '文件中的问题',
    lead: '有问题的技能卡会继续使用上一个正常版本（如果有）。',
  },
  switchOff: '停用',
  switchOn: '启用',
  offLead: '有人请求时，助手会如实告知，并改用备用技能或转人工。',
  waiting: {
    badge: '待审批',
    title: (version) => `版本 ${version} 需要你审批`,
    lead: (stable) => (stable ? `它比 ${stable} 要求更多权限。在你决定之前，仍使用原版本。` : '这是新技能，尚未启用。'),
    approve: '批准',
    reject: '驳回',
  },
  rollout: {
    title: '发布',
    everyone: (version) => `所有人都在使用 ${version}。`,
    nobody: '没有正在使用的版本。',
    shadow: (version) => `${version} 在每条消息之后静默运行，不会修改或发送任何内容。`,
    some: (version, share) => `${share}% 的人在使用 ${version}。如果表现明显更差，会自动回滚。`,
    stageOf: (version) => `${version} 的发布范围`,
    rollBack: (to) => (to ? `回滚到 ${to}` : '撤回'),
  },
  figures: {
    since: (moment) => `${moment} 以来`,
    none: '还没有请求。',
    calls: '请求数',
    succeeded: '成功',
    failed: '失败',
    refused: '被拒绝',
    abandoned: '中途放弃',
    latency: '平均耗时',
    milliseconds: (count) => `${count} 毫秒`,
  },
  shadow: {
    title: '影子运行',
    messages: '消息数',
    agreed: '做法一致',
    gained: '从别处接手',
    lost: '不再接手',
    failed: '失败',
  },
  permissions: {
    title: '权限',
    lead: '在服务台内，它能做的事不会超过请求者本人的权限。',
    none: '不使用任何工具。',
  },
  versions: {
    title: '版本',
    lead: '版本一经记录便不再改变。请求从哪个版本开始，就在哪个版本结束。',
    states: { stable: '稳定版', trial: '试用中', waiting: '待审批', withdrawn: '已撤回', past: '未使用' },
    sources: { files: '来自文件', console: '在此编辑', learning: '从使用中学到' },
    changes: '改动',
    against: (version) => `与 ${version} 相比`,
    tryOut: '影子试运行',
  },
};

export const useSkillWords = () => ({ en, zh })[useLocale().language];
