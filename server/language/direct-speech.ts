// "Tell her that she can collect her phone" should reach her as "you can collect your phone".
import { fold } from './fold.ts';
import { containing } from './match.ts';
import { familiarNameIn } from './names.ts';
import { words } from './words.ts';

const pronoun = /\b(?:they|them|their|he|him|his|she|her)\b|(?<!其)[他她](?![们人])/;
/** Someone or something else that a later pronoun may stand for: "the vendor", "Olga", "parts", 供应商说. */
const rival =
  /\b(?:[Tt]he|[Aa]n?|[Oo]ur|[Mm]y) | [A-Z][a-z]|^[A-Z][a-z]+ (?:is|has|will|said)|[a-z]{3}(?<!s)s\b|说|找|联系|由/;
const smallWord = containing(words('prepositions', 'pointerStarts', 'afterObjects'));

/** The forms for "you" that dropping an s does not give. */
const verbs: Record<string, string> = { is: 'are', was: 'were', has: 'have', does: 'do', goes: 'go', tries: 'try' };
const plainVerb = (verb: string) => verbs[verb] ?? verb.replace(/(?<=ss|sh|ch|x)es$|(?<!s)s$/, '');

/** Words about the reader as words to the reader. They stay as they are when "they" may be anyone else. */
export function toDirectSpeech(text: string): string {
  const folded = fold(text);
  const end = folded.search(pronoun);
  if (end < 0 || rival.test(text.slice(0, end)) || familiarNameIn(folded, { start: 0, end })) return text;
  return text
    .replace(/^(?:whether|if)(?= (?:they|s?he)\b[^,]*$)/i, 'Please let us know $&')
    .replace(/\bs?he's(?= (?:been|got)\b)/gi, "you've")
    .replace(/\bs?he's\b/gi, "you're")
    .replace(
      /\bs?he ((?:still |now |just |also |already |only |always )?)([a-z]+?)(n't)?(?![a-z'])/gi,
      (_, adverb, verb, denial = '') => `you ${adverb}${plainVerb(verb)}${denial}`,
    )
    .replace(/\b(?:they|them|s?he|him)\b/gi, (found, at: number, all: string) =>
      /^the/i.test(found) && /[a-z]{3}(?<!s)s\b(?! to\b)/.test(all.slice(0, at)) ? found : 'you',
    )
    .replace(/\bher\b(?= ([a-z]+)|)/gi, (_, next) => (next && !smallWord.test(next) ? 'your' : 'you'))
    .replace(/\b(?:their|his)\b/gi, 'your')
    .replace(/^[让讓叫](?=[他她])/, '请')
    .replace(/(?<!其)[他她](?![们們人])/g, '你');
}
