import type { Language } from '../protocol/basics.ts';
import { fold } from './fold.ts';

/** Words that hold an English sentence together. Product names and jargon, which Chinese borrows, are not among them. */
const englishGlue = new Set(
  `i im my me we our you your he she his her they their them the a an this that these those is are was were be been am
  do does did has have had can cant cannot could would will wont should not dont doesnt isnt to for of on in at with from
  and or but if what whats when where who why how please pls thanks thank hi hello any need want says said get got`.split(
    /\s+/,
  ),
);
const chineseGlue = /[我你您他她的了吗呢吧啊么请帮把给是不没在有要这那怎下看查]/g;
/** Said in both languages. */
const neutral = new Set(['ok', 'okay', 'it', 'vpn', 'wifi', 'sla', 'mfa', 'id', 'pc']);

/** Quotations, code and addresses are in whatever language the machine spoke. */
const pasted = /```[^`]{0,20000}```|"[^"\n]{0,300}"|[a-z0-9]{0,64}[@/\\_.][a-z0-9][!-~]{0,200}/g;

/** The language of the person's own sentence, or undefined when the message has no words to tell by. */
export function detectLanguage(text: string): Language | undefined {
  const folded = fold(text.trim().slice(0, 2_000));
  const own = folded.replace(pasted, ' ');
  // A pasted log comes after the sentence that introduces it, and is longer.
  const opening = own.split(/\n|:\s|(?<=\p{Script=Han}):/u, 1)[0] ?? '';
  return (
    (opening.length > 4 ? judge(opening) : undefined) ??
    judge(own) ??
    (/\p{Script=Han}/u.test(folded) ? 'zh' : undefined)
  );
}

function judge(sentence: string): Language | undefined {
  const characters = sentence.match(/\p{Script=Han}/gu)?.length ?? 0;
  const latin = (sentence.replaceAll("'", '').match(/[a-z\d]+/g) ?? []).filter((word) => !/\d/.test(word));
  if (characters === 0) return latin.some((word) => word.length > 1 && !neutral.has(word)) ? 'en' : undefined;

  const chinese = characters / 2 + (sentence.match(chineseGlue)?.length ?? 0) * 2;
  const english = latin.length / 4 + latin.filter((word) => englishGlue.has(word)).length * 1.5;
  return english > chinese ? 'en' : 'zh';
}
