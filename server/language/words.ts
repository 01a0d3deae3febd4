import { values as en } from './en/values.ts';
import { values as zh } from './zh/values.ts';

type Values = typeof en;
type ListName = { [Name in keyof Values]: Values[Name] extends string[] ? Name : never }[keyof Values];

/** Lists of general words, in all languages at once: people mix languages within a sentence. */
export const words = (...names: ListName[]): string[] => names.flatMap((name) => [...en[name], ...zh[name]]);
