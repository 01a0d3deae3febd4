import { useLocale } from '../../../words/locale.ts';

const en = {
  title: 'Health',
  period: 'Period',
  days: (count: number) => `${count} days`,
  counted: (moment: string) => `Counted at ${moment}.`,
  lead: (days: number) => `Figures are for the last ${days} days.`,
  unused: 'No requests in this period.',
  traces: 'See its traces',
  chart: (figure: string) => `${figure} over time`,
  nothing: 'Nothing to count',
  slow: (time: string) => `95% within ${time}`,
  figures: {
    calls: { title: 'Requests', meaning: 'However many messages each took' },
    triggerAccuracy: { title: 'Trigger accuracy', meaning: 'Routed here, and not given up for another skill' },
    success: { title: 'Success', meaning: 'Of the requests that have ended' },
    slotCompleteness: { title: 'Slot completeness', meaning: 'The person was asked for no detail' },
    abandonment: { title: 'Abandonment', meaning: 'Cancelled, or left unanswered' },
    negativeFeedback: { title: 'Negative feedback', meaning: 'A thumb down, or a complaint in words' },
    correctionCost: { title: 'Correction cost', meaning: 'Extra messages, when one had to be put right' },
    latency: { title: 'Latency', meaning: 'The median time to answer' },
    tokens: { title: 'Tokens', meaning: 'Of the language model, for each request' },
    cacheHitRate: { title: 'Cache hit rate', meaning: 'Of the steps that may be cached' },
  },
  probe: { passing: 'Probe passing', failing: 'Probe failing', since: (moment: string) => `Since ${moment}` },
  rare: {
    badge: 'Rarely used',
    lead: (calls: number, days: number, name: string) =>
      `Requests in the last ${days} days: ${calls}. As manual-only it would no longer take other skills’ messages, ` +
      `and people would reach it by /${name} or the menu. You can roll this back.`,
    act: 'Make manual-only',
    done: 'It is manual-only now.',
  },
  training: {
    title: 'Training data',
    lead: 'Requests of the five busiest skills that went well, masked, in OpenAI’s format for fine-tuning.',
    caution: 'Masking can miss a name. Read the file before you send it anywhere.',
    download: 'Download JSONL',
  },
};

const zh: typeof en = {
  title: '健康状况',
  period: '时间范围',
  days: (count) => `${count} 天`,
  counted: (moment) => `统计于 ${moment}。`,
  lead: (days) => `以下为最近 ${days} 天的数据。`,
  unused: '这段时间没有请求。',
  traces: '查看追踪记录',
  chart: (figure) => `${figure}的变化`,
  nothing: '暂无数据',
  slow: (time) => `95% 在 ${time}内`,
  figures: {
    calls: { title: '请求数', meaning: '一个请求可能包含多条消息' },
    triggerAccuracy: { title: '触发准确率', meaning: '路由到此，且对方没有改用其他技能' },
    success: { title: '成功率', meaning: '占已结束请求的比例' },
    slotCompleteness: { title: '槽位完整率', meaning: '无需向对方追问任何信息' },
    abandonment: { title: '放弃率', meaning: '被取消，或一直没有回答' },
    negativeFeedback: { title: '负面反馈率', meaning: '点了“踩”，或在话中表示不满' },
    correctionCost: { title: '纠正成本', meaning: '需要纠正时，多发的消息数' },
    latency: { title: '响应时间', meaning: '回答耗时的中位数' },
    tokens: { title: 'Token 用量', meaning: '每个请求消耗的语言模型 token' },
    cacheHitRate: { title: '缓存命中率', meaning: '占可缓存步骤的比例' },
  },
  probe: { passing: '探测正常', failing: '探测失败', since: (moment) => `自 ${moment} 起` },
  rare: {
    badge: '很少使用',
    lead: (calls, days, name) =>
      `最近 ${days} 天只有 ${calls} 个请求。设为仅手动后，它不会再抢走其他技能的消息，` +
      `大家仍可通过 /${name} 或菜单使用。此操作可以回滚。`,
    act: '设为仅手动',
    done: '已设为仅手动。',
  },
  training: {
    title: '训练数据',
    lead: '最常用的五个技能中顺利完成的请求，已脱敏，采用 OpenAI 的微调格式。',
    caution: '脱敏可能漏掉个别姓名，发送到任何地方之前请先通读。',
    download: '下载 JSONL',
  },
};

export const useHealthWords = () => ({ en, zh })[useLocale().language];
