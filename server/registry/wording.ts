import type { Wording } from './card-schema.ts';
import { fillText, holds, type Scope } from './expression.ts';

/** A card's sentence in the reader's language: the first variant whose condition holds, filled in. */
export function word(wording: Wording, scope: Scope): string {
  const variant = Array.isArray(wording) ? wording.find(({ when }) => holds(when, scope)) : wording;
  if (!variant) throw new Error('no variant of the wording applies; leave `when` off the last one');
  const { language } = scope.say;
  return language === 'zh' ? fillChinese(variant.zh, scope) : fillText(variant[language], scope);
}

const softSpace = '\uE000';
const betweenChinese = /(?<=^|[\p{sc=Han}，。：、])\uE000(?=[\p{sc=Han}，。？])/gu;

/** A card's space beside a value sets off a Latin name or a key. It goes when the value turns out to be Chinese. */
function fillChinese(sentence: string, scope: Scope): string {
  const filled = fillText(sentence.replace(/ (?=\$\{)|(?<=\}) (?=\p{sc=Han})/gu, softSpace), scope);
  return filled.replace(betweenChinese, '').replaceAll(softSpace, ' ');
}
