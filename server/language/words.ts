import { values as en } from './en/values.ts';
import { values as zh } from './zh/values.ts';

type Values = typeof en;
type ListName = { [Name in keyof Values]: Values[Name] extends string[] ? Name : never }[keyof Values];

export const valuesByLanguage: readonly Values[] = [en, zh];

/** Lists of general words, in all languages at once: people mix languages within a sentence. */
export const words = (...names: ListName[]): string[] =>
  names.flatMap((name) => valuesByLanguage.flatMap((values) => values[name]));

/** The same lists as one group, to go inside a longer phrase. */
export const group = (...names: ListName[]): string => `(${words(...names).join('|')})`;

/** For a list whose order has meaning, such as the months: the phrase at each place, in all languages. */
export const byPlace = (name: ListName): string[] =>
  en[name].map((_, place) => valuesByLanguage.flatMap((values) => values[name][place] ?? []).join('|'));
