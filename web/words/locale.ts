import { createContext, use } from 'react';
import type { Language, Localized } from '../../server/protocol/basics.ts';
import type { SlotValue } from '../../server/protocol/chat.ts';
import { categoryLabels, priorityLabels } from '../../server/protocol/tickets.ts';
import { Refusal } from '../client/api.ts';
import { en, type Words } from './en.ts';
import { capitalize, createFormats } from './formats.ts';
import { zh } from './zh.ts';

const dictionaries: Record<Language, Words> = { en, zh };

/** Each language under its own name. */
export const languageNames: Localized = { en: 'English', zh: '中文' };

export function createLocale(language: Language, timeZone: string) {
  const words = dictionaries[language];
  const label = (labels: Localized) => capitalize(labels[language]);
  const known = new Map(Object.entries(words.terms));
  for (const [name, labels] of Object.entries({ ...categoryLabels, ...priorityLabels })) {
    if (labels) known.set(name, label(labels));
  }
  const term = (name: string) => known.get(name) ?? capitalize(name.replaceAll('_', ' '));

  return {
    language,
    words,
    format: createFormats(language, timeZone),
    term,
    label,
    explain: (error: unknown) => (error instanceof Refusal ? error.message : words.common.unreachable),

    /** A value that a form collected, as a person reads it. */
    value(value: SlotValue) {
      if (typeof value === 'boolean') return value ? words.common.yes : words.common.no;
      return known.get(String(value)) ?? String(value);
    },
  };
}

export const LocaleContext = createContext(createLocale('en', 'UTC'));

export const useLocale = () => use(LocaleContext);
