// "No, at 4", said of a drafted message that reads "I'll come by at 3".
import { fold } from '../../language/fold.ts';
import { anyOf, blank, finder, type Span, slice, spansOf } from '../../language/match.ts';
import { words } from '../../language/words.ts';
import { countWords } from './cues.ts';

const figure = /\d{1,6}(?:[:.]\d\d)?(?:am|pm)?|(?<![周期拜])[一二两三四五六七八九十]{1,3}(?=点|楼|号|分钟)/g;
const day = new RegExp(anyOf(words('weekdays', 'nearDays')), 'g');
const findSmallWords = finder(words('prepositions', 'politeness', 'settling'));
const longestFragment = 4;

/** Whether a few words give a figure or a day, and so can only be mending one. */
export function isFragment(text: string): boolean {
  const folded = fold(text.slice(0, 80));
  return countWords(folded) <= longestFragment && [figure, day].some((kind) => spansOf(kind, folded).length > 0);
}

/** The draft with the fragment's figure or day in place of its own. Nothing, if that leaves any doubt. */
export function reworded(draft: string, fragment: string): string | undefined {
  const said = fold(fragment);
  const used: Span[] = [];
  let result = draft;
  for (const kind of [figure, day]) {
    const [meant, ...moreMeant] = spansOf(kind, said);
    if (!meant) continue;
    const [old, ...moreOld] = spansOf(kind, fold(result));
    if (!old || moreOld.length > 0 || moreMeant.length > 0) return undefined;
    const halfOfDay = /\d$/.test(slice(said, meant)) ? (/[ap]m$/i.exec(slice(result, old))?.[0] ?? '') : '';
    result = result.slice(0, old.start) + slice(fragment, meant) + halfOfDay + result.slice(old.end);
    used.push(meant);
  }
  const others = blank(said, [...used, ...findSmallWords(said)]).match(/[a-z']+|\p{sc=Han}+/gu) ?? [];
  return used.length > 0 && others.every((word) => fold(draft).includes(word)) ? result : undefined;
}
