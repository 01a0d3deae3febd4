// A greeting and a closing thanks say nothing of what is wanted, though "thanks" alone looks like a solved ticket.
import { fold } from './fold.ts';
import { anyOf } from './match.ts';

const greetings = [
  '(hi|hello|hey|hiya|howdy|greetings|good morning|good afternoon|good evening) [there|all|team|guys|folks|everyone|again]',
  '(um*|uh|erm|hmm)',
  '(你好|您好|大家好|嗨|哈喽|早上好|上午好|下午好|晚上好)[啊|呀]',
];
/** These are ordinary words too, unless a comma sets them apart. */
const openers = [
  '(morning|afternoon|sorry|excuse me|sorry to (bother|trouble) you|quick one|quick question|well)',
  '(早|在吗|在不在|那个|不好意思|抱歉|打扰了|打扰一下)',
];
const closings = [
  '[many] (thanks|thank you|thx|tks|ty|tia|cheers) [a lot|so much|very much] [in advance|again]',
  '[kind|best] regards',
  '(谢谢|多谢|感谢|谢了|麻烦了|辛苦了|拜托了)[你|您][啦|了|哈]',
];

const mark = '[,.!~。、…]';
const gap = `(?:\\s|${mark}){0,6}`;
const opening = new RegExp(`^\\s{0,3}(?:${anyOf(greetings)}(?<!-)(?![-'])${gap}|${anyOf(openers)}${mark}${gap}){1,3}`);
/** After a mark, so that "tell him thanks" keeps its message. */
const closing = new RegExp(`(?:(?:${mark}|\\n){1,3}|(?<=\\?))\\s{0,3}(?:${anyOf(closings)}${gap}){1,2}$`);
const mostCharacters = 60;

/** The message without them, unless they are all that it says, and the closing words that were cut. */
export function withoutPleasantries(text: string): { gist: string; ending: string } {
  const start = opening.exec(fold(text.slice(0, mostCharacters)))?.[0].length ?? 0;
  const end = text.length - (closing.exec(fold(text.slice(-mostCharacters)))?.[0].length ?? 0);
  const gist = text.slice(start, end);
  return /[\p{L}\d]/u.test(gist) ? { gist, ending: text.slice(end) } : { gist: text, ending: '' };
}
