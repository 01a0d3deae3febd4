// Why a message went where it did, in sentences.
import { readCommand } from '../../dialog/hearing/commands.ts';
import type { DialogState } from '../../dialog/state.ts';
import type { TurnRecord } from '../../dialog/turn-log.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Route } from '../../router/types.ts';
import { isNews, messageIn } from '../health/conversations.ts';
import { named } from './find.ts';

/** `before` is the state in which the message arrived. */
export function explain(turn: TurnRecord, before: DialogState, registry: Registry): Localized[] {
  const { route, runs } = turn.trace;
  const titles = (names: string[]) => titlesIn(registry, names);
  const message = messageIn(turn);
  const [open] = before.tasks;
  const isAnswer = open && before.attending && runs.every(({ id }) => before.tasks.some((task) => task.id === id));

  if (isNews(turn)) return [sentences.news];
  if (message === undefined) return [sentences.dialog];
  if (isAnswer && (runs.length > 0 || !route)) return [sentences.answer(titles([open.skill]))];
  if (!route) {
    if (runs.length === 0) return [before.handoff ? sentences.handoff : sentences.pleasantry];
    const started = titles(runs.slice(0, 1).map(({ skill }) => skill));
    return [readCommand(message) ? sentences.command(started) : sentences.button(started)];
  }
  return explainRoute(turn, registry);
}

export function explainRoute({ trace: { route, modelCalls = [] } }: TurnRecord, registry: Registry): Localized[] {
  if (!route) return [];
  const wasModelSilent = route.stage !== 'llm' && modelCalls.some(({ purpose }) => purpose === 'plan');
  return [stageOf(route), ...(wasModelSilent ? [sentences.silentModel] : []), decisionOf(route, registry)];
}

function stageOf({ stage, usedEncoder, confidence }: Route): Localized {
  const percent = Math.round(confidence * 100);
  if (stage === 'rules') return sentences.rules;
  if (stage === 'llm') return sentences.model(percent);
  return usedEncoder ? sentences.meaning(percent) : sentences.wording(percent);
}

function decisionOf(route: Route, registry: Registry): Localized {
  if (route.kind === 'plan')
    return sentences.chosen(
      titlesIn(
        registry,
        route.requests.map(({ skill }) => skill),
      ),
    );
  if (route.kind === 'unsure') return sentences.offered(titlesIn(registry, route.options));
  return reasons[route.reason] ?? sentences.noSkill;
}

function titlesIn(registry: Registry, names: string[]): Localized {
  const all = names.map((name) => named(registry, name).title);
  return { en: all.map(({ en }) => `“${en}”`).join(', '), zh: all.map(({ zh }) => `“${zh}”`).join('、') };
}

const reasons: Record<string, Localized> = {
  small_talk: { en: 'It read as small talk, so no skill ran.', zh: '它被理解为闲聊，因此没有运行技能。' },
  not_a_request: {
    en: 'It read as a remark that asks for nothing, so no skill ran.',
    zh: '它被理解为不含请求的陈述，因此没有运行技能。',
  },
};

const sentences = {
  news: { en: 'The desk began this turn, with news for the person.', zh: '这一轮由服务台发起，用于通知对方。' },
  dialog: { en: 'The person pressed a button of a confirmation.', zh: '对方点击了确认框中的按钮。' },
  handoff: { en: 'The person was with a handler, or waiting for one.', zh: '对方正在与处理人对话，或正在等待。' },
  pleasantry: {
    en: 'It was a greeting, a thank-you or the like, which needs no skill.',
    zh: '这是问候、致谢之类的话，不需要技能。',
  },
  answer: ({ en, zh }: Localized) => ({
    en: `${en} had asked a question, and this was taken as the answer.`,
    zh: `${zh}此前提了一个问题，这条消息被当作回答。`,
  }),
  command: ({ en, zh }: Localized) => ({
    en: `The person started ${en} by its name.`,
    zh: `对方通过名称启动了${zh}。`,
  }),
  button: ({ en, zh }: Localized) => ({
    en: `${en} was started with no routing: by a button, or by a message that was only a value for it.`,
    zh: `${zh}未经路由直接启动：来自按钮，或消息本身只是它需要的一个值。`,
  }),
  rules: {
    en: 'The message matched a rule: a card’s trigger words, or a known phrase.',
    zh: '消息命中了规则：技能卡的触发词，或已知的说法。',
  },
  wording: (percent: number) => ({
    en: `Its wording was compared with each skill’s examples, and the router was ${percent}% sure.`,
    zh: `路由器将措辞与各技能的示例比较，把握为 ${percent}%。`,
  }),
  meaning: (percent: number) => ({
    en: `Its wording left a doubt, so its meaning was compared too, and the router was ${percent}% sure.`,
    zh: `仅凭措辞难以判断，于是又比较了语义，把握为 ${percent}%。`,
  }),
  model: (percent: number) => ({
    en: `The router was only ${percent}% sure, so the language model was asked.`,
    zh: `路由器的把握只有 ${percent}%，于是询问了语言模型。`,
  }),
  silentModel: {
    en: 'The language model was asked and gave nothing usable, so the router’s choice stood.',
    zh: '已询问语言模型，但没有得到可用的回答，因此沿用路由器的判断。',
  },
  chosen: ({ en, zh }: Localized) => ({ en: `It went to ${en}.`, zh: `最终交给了${zh}。` }),
  offered: ({ en, zh }: Localized) => ({
    en: `No skill stood out, so the person was offered ${en}.`,
    zh: `没有明显合适的技能，于是请对方从${zh}中选择。`,
  }),
  noSkill: { en: 'It asked for something that no skill does.', zh: '它请求的事情没有对应的技能。' },
};
