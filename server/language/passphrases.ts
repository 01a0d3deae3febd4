// Passwords made of several plain words, which only their place in a sentence gives away.
import { anyOf, either, type Span } from './match.ts';
import { words } from './words.ts';

const word = "[a-z\\d][a-z\\d'@#$%&*-]{0,29}";
const conjunction = '(?:and|but|so|if|please|can|could|which)\\b';

/** A name, a word such as "is", and then up to eight words that end a clause. */
const announced = new RegExp(
  `(?<noun>${anyOf(words('passwordNouns'))})(?: ?${anyOf(words('secretLinks'))} ?:?| ?[:=])\\s{0,3}` +
    `(?<phrase>${word}(?: (?!${conjunction})${word}){1,7})(?=$|[^ -~]|[.,;!?)]| ${conjunction}| $)`,
  'dg',
);

const talk = new RegExp(`^${either(words('passwordTalk'))}$`);
const state = new RegExp(`^${either(words('passwordStates'))}$`);
const verb = /(?:ed|ing|ly)$/;

/** "Correct horse battery staple", but not "wrong again", "not working" or "causing login problems". */
function isPassphrase(noun: string, phrase: string): boolean {
  const parts = phrase.split(' ');
  const [first = ''] = parts;
  if (parts.length < (noun.endsWith('phrase') ? 2 : 3) || (first.length > 5 && verb.test(first))) return false;
  const states = parts.filter((part) => state.test(part) || (part.length > 5 && verb.test(part)));
  return !parts.some((part) => talk.test(part)) && states.length * 2 < parts.length;
}

export function* passphrasesIn(folded: string): Generator<Span> {
  for (const { groups = {}, indices } of folded.matchAll(announced)) {
    const [start, end] = indices?.groups?.phrase ?? [0, 0];
    if (isPassphrase(groups.noun ?? '', groups.phrase ?? '')) yield { start, end };
  }
}
