import { detectLanguage } from '../../../language/detect.ts';
import { Refusal } from '../../../platform/errors.ts';
import type { Language, Localized } from '../../../protocol/basics.ts';
import { type ArticleText, articleLimits } from '../../../protocol/knowledge.ts';
import { unreadable } from '../../sheet.ts';
import { clip } from '../../text.ts';
import { tidyNames } from '../bilingual.ts';
import { tidyText } from '../editing.ts';
import { slugOf } from '../slugs.ts';

export interface Place {
  file: string;
  row?: number;
}

/** One language of one article, as a file or a row gave it. */
export interface Entry extends Place {
  slug: string;
  language: Language;
  text: ArticleText;
  keywords: string[];
  phrasings: string[];
}

export interface Problem extends Place {
  words: Localized;
}

export interface Given extends Partial<ArticleText> {
  slug?: string;
  language?: string;
  keywords?: string;
  /** One a line. */
  phrasings?: string;
}

type Items = (Entry | Problem)[];

/** What `read` gives, or the problem that it refused with. */
export async function attempt(place: Place, read: () => Items | Promise<Items>): Promise<Items> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) return [{ ...place, words: error.words }];
    throw error;
  }
}

export function languageNamed(name = ''): Language | undefined {
  if (/^(en([-_](us|gb|au|ca))?|english|英文|英语)$/i.test(name.trim())) return 'en';
  if (/^(zh([-_](cn|tw|hk|hans|hant))?|cn|chinese|(简体)?中文)$/i.test(name.trim())) return 'zh';
  return undefined;
}

export function toEntry(place: Place, given: Given): Entry {
  const text = tidyText({ title: given.title ?? '', body: given.body ?? '' });
  if (!text.title) throw unreadable('It has no title.', '没有标题。');
  if (!text.body) throw unreadable('It has no text.', '没有正文。');
  const { title, body } = articleLimits;
  if (text.title.length > title || text.body.length > body) {
    throw unreadable(
      `A title may have ${title} characters, and a text ${body.toLocaleString('en')}. Shorten it, or split it.`,
      `标题最多 ${title} 个字符，正文最多 ${body.toLocaleString('en')} 个字符。请缩短或拆分。`,
    );
  }
  const stated = given.language?.normalize('NFKC').trim();
  const language = stated ? languageNamed(stated) : (detectLanguage(`${text.title} ${text.body}`) ?? 'en');
  if (!language) {
    const name = clip(stated ?? '', 40);
    throw unreadable(`Its language, "${name}", must be en or zh.`, `语言“${name}”只能是 en 或 zh。`);
  }
  const keywords = tidyNames(given.keywords?.split(/[,;|\n，；、]/)).map((keyword) => clip(keyword, 100));
  const phrasings = tidyNames(given.phrasings?.split('\n')).map((line) => clip(line, articleLimits.phrasing));
  return { ...place, slug: slugOf(given.slug?.trim() || text.title), language, text, keywords, phrasings };
}
