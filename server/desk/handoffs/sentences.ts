// What the desk tells the person as a hand-off goes on.
import { Formatter } from '../../language/format.ts';
import type { Language, Localized } from '../../protocol/basics.ts';
import { spaced } from '../tickets/sentences.ts';

const both = (en: string, zh: string): Localized => ({ en, zh: spaced(zh) });

export const joined = (name: string) =>
  both(`${name} has joined. What you write now goes to them.`, `${name}已接入，你接下来的消息会直接发给对方。`);

export const handedBack = (name: string) =>
  both(
    `${name} has left the conversation. I am here if you need anything else.`,
    `${name}已结束本次人工服务。还有需要可以继续找我。`,
  );

export const left = both(
  'You are back with me. Ask for a person whenever you like.',
  '已退出人工服务，需要时可以随时再转人工。',
);

export const fellIdle = (name: string) =>
  both(
    `It has been quiet for a while, so I ended the conversation with ${name}.`,
    `有一段时间没有新消息，与${name}的会话已结束。`,
  );

export const nobodyJoined = both('Sorry, nobody could join in time.', '抱歉，暂时没有 IT 同事能接入。');

export const handlerGone = (name: string) => both(`Sorry, ${name} seems to be away.`, `抱歉，${name}似乎暂时离开了。`);

export const requeued = both('You are back in the queue for a person.', '已为你重新排队。');

export const continuesOn = (key: string) =>
  both(
    `The team will carry on in ${key}. Meanwhile, I can help.`,
    `IT 团队会在 ${key} 中继续处理，其间有需要可以找我。`,
  );

export function filed(key: string, respondBy: string | null, zone: string, now: Date): Localized {
  const time = (language: Language) => respondBy && new Formatter(language, zone, now).time(respondBy);
  return inTurn(
    both(`I filed ${key} with this conversation.`, `我已提交工单 ${key}，并附上了这段对话。`),
    ...(respondBy ? [{ en: `Expect an answer by ${time('en')}.`, zh: `预计 ${time('zh')} 前答复。` }] : []),
  );
}

export const inTurn = (...sentences: Localized[]): Localized => ({
  en: sentences.map(({ en }) => en).join(' '),
  zh: sentences.map(({ zh }) => zh).join(''),
});

export const ticketTitle = both('Asked to talk to a person', '请求人工协助');

export const ticketPreamble = both(
  'Asked in chat to talk to a person, but nobody could help at the time.',
  '在对话中请求人工协助，当时没有人能接待。',
);
