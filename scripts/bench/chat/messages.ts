// What the clients type. No message is given twice.

const openings = {
  en: ['', 'hi, ', 'hello, ', 'hey ', 'ok ', 'sorry, ', 'morning, ', 'so ', 'um ', 'quick one, ', 'hi there, '],
  zh: ['', '你好，', '嗨，', '您好，', '不好意思，', '那个，', '下午好，', '早上好，', '打扰了，', '在吗，', '哈喽，'],
};
const endings = {
  en: ['', ' please', ', thanks', ' pls', ', thank you', ' thx', ', cheers'],
  zh: ['', '哈', '，谢谢', '啊', '，多谢', '呀', '，麻烦了'],
};
const marks = { en: ['', '.', '!', '..', '...'], zh: ['', '。', '！', '。。', '～'] };

export const everyday = [
  'any news on KEY',
  'who is working on KEY',
  'when is KEY due',
  'what has happened on KEY so far',
  'which of my tickets are still open',
  'KEY 现在什么情况',
  'KEY 最晚什么时候解决',
  '看一下 KEY 的处理记录',
];
export const byKey = ['status of KEY', 'any update on KEY', 'KEY 什么状态'];
export const howTo = ['how do I add a printer', 'how do I set up the VPN', 'how do I change my email signature'];
export const faults = ['my dock keeps disconnecting', 'my keyboard is broken', 'my laptop will not charge'];
export const outageReports = ['the VPN is down', 'VPN keeps dropping', 'the VPN will not connect', 'VPN 连不上'];

/** Gives the templates in turn, each time with another opening, ending and last mark. */
export function typist() {
  const uses = new Map<string, number>();
  let sent = 0;

  return (templates: string[], key = ''): string => {
    const text = pick(templates, sent++).replace('KEY', key);
    const use = uses.get(text) ?? 0;
    uses.set(text, use + 1);
    const language = /\p{sc=Han}/u.test(text) ? 'zh' : 'en';
    // The lists' lengths share no factor, so every combination comes before any comes again.
    const lists = [openings[language], endings[language], marks[language]];
    const [opening, ending, mark] = lists.map((list) => pick(list, use + Number(key.replace(/\D/g, ''))));
    const round = Math.floor(use / lists.reduce((count, { length }) => count * length, 1));
    return `${opening}${varied(text, round)}${ending}${mark}`;
  };
}

const pick = (list: string[], at: number) => list[at % list.length] ?? '';

/** When the combinations are used up, the binary digits of `round` choose which letters are capitals. */
function varied(text: string, round: number): string {
  let place = 0;
  const cased = text.replace(/[a-z]/g, (letter) => (round & (2 ** place++) ? letter.toUpperCase() : letter));
  return cased + ' '.repeat(Math.floor(round / 2 ** place));
}

export function logLines(characters: number): string {
  const line = () => `[${(Math.random() * 1e4).toFixed(4).padStart(9, '0')}] usb 3-1: descriptor read error -71\n`;
  return Array.from({ length: Math.round(characters / line().length) }, line).join('');
}
