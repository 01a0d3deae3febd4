import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';
import { optionalText } from '../text.ts';

/** A handler's words for readers of both languages: one that was left out takes the other's text. */
export function inBoth(given: Partial<Localized>, whenEmpty: Localized): Localized {
  const [en, zh] = [optionalText(given.en), optionalText(given.zh)];
  const either = en ?? zh;
  if (either === null) throw new Refusal('invalid', whenEmpty);
  return { en: en ?? either, zh: zh ?? either };
}

/** Trimmed, with no blanks or repeats. */
export const tidyNames = (names: string[] = []) => [...new Set(names.map((name) => name.trim()).filter(Boolean))];
