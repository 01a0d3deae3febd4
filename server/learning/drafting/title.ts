// A drafted skill's name, title and description, with no language model: what people want done, and to what.
import { readWords } from '../../language/clauses.ts';
import { digest } from '../../platform/cache.ts';
import type { Localized } from '../../protocol/basics.ts';
import { pointsAtTicket } from '../../router/ranking.ts';
import { actionOf } from './actions.ts';
import { capitalised, type Message, sharedPhrases, shareSubject } from './subject.ts';

const shareOf = (messages: Message[], fits: (text: string) => boolean) =>
  messages.filter(({ text }) => fits(text)).length / messages.length;

/** A question that asks for a fact, as against "can you…?" and "how do I…?". */
const inquiry =
  /(?:^|[,.] )(?:is|are|was|were|did|has|have|any|what|when|who|which|why|how (?:long|many|much))\b|是不是|有没有|了吗|了没|什么|多久|多少|谁|哪/i;

export function namingOf(messages: Message[], subject: Localized, ordinary: string[]) {
  const title = titleOf(messages, subject, ordinary);
  const name = title.en
    .toLowerCase()
    .replace(/\ban? |'s/g, '')
    .replace(/\p{sc=Han}+/gu, (word) => digest(word).slice(0, 6))
    .replaceAll(' ', '_');
  const mentioned = sharedPhrases(messages, 'en')
    .filter((phrase) => !phrase.split(' ').some((word) => title.en.toLowerCase().includes(word)))
    .slice(0, 3);
  const more = mentioned.length > 0 ? ` People also mention: ${mentioned.join(', ')}.` : '';
  return { name, title, description: `${title.en}, through a request to the desk.${more}` };
}

function titleOf(messages: Message[], subject: Localized, ordinary: string[]): Localized {
  const texts = messages.map(({ text }) => text);
  const action = actionOf(texts, ordinary);
  const asks = !action && shareOf(messages, (text) => inquiry.test(text)) > 0.4;
  const verb = action?.verb ?? (asks ? { en: 'check', zh: '查询' } : { en: 'request', zh: '申请' });
  const en = capitalised(verb.en);
  const zh = subject.zh.replace(/^(?=[a-z])/, ' ');
  const onTickets =
    shareOf(messages, (text) => pointsAtTicket(text, readWords(text))) > (action?.onTicket ? 1 / 6 : 1 / 3);
  if (!onTickets) return { en: `${en} ${withArticle(subject.en, [...texts, ...ordinary])}`, zh: verb.zh + zh };
  if (action?.onTicket) return action.onTicket;
  if ((action || asks) && shareSubject(messages))
    return { en: `${en} a ticket's ${subject.en}`, zh: `${verb.zh}工单${zh}` };
  return asks ? { en: 'Ask about a ticket', zh: '询问工单情况' } : { en: 'Update a ticket', zh: '更新工单' };
}

/** People's own words tell "a permit" from "access". */
function withArticle(noun: string, texts: string[]): string {
  const counted = new RegExp(
    `\\ban? (?:[a-z]+ )?${noun.split(' ').at(-1)}(?:$|[,.?]| (?:for|to|in|on|with|please)\\b)`,
    'i',
  );
  if (/[^s]s$/.test(noun) || !texts.some((text) => counted.test(text))) return noun;
  return `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
