// The outline of an article that people looked for. Only the desk knows the answer, so an operator writes the body.
import type { Language, Localized } from '../../protocol/basics.ts';
import { articleLimits } from '../../protocol/knowledge.ts';
import type { DraftContent } from '../../protocol/learning.ts';
import type { Brief } from './new-skill.ts';
import { capitalised } from './subject.ts';

const outlines: Localized = {
  en: '## What you need\n\n…\n\n## Steps\n\n1. …\n\n## If that does not work\n\n…',
  zh: '## 准备工作\n\n…\n\n## 操作步骤\n\n1. …\n\n## 如果仍未解决\n\n…',
};

/** `skill` is the one that found no article. */
export function draftArticle(skill: string, { subject, examples }: Brief): DraftContent {
  const phrasingsIn = (language: Language) =>
    examples[language].filter(({ length }) => length <= articleLimits.phrasing).slice(0, articleLimits.phrasings / 2);
  // The most typical question makes a better title than a keyword does.
  const title = { en: capitalised(phrasingsIn('en')[0] ?? subject.en), zh: phrasingsIn('zh')[0] ?? subject.zh };
  const article = {
    en: { title: title.en, body: outlines.en },
    zh: { title: title.zh, body: outlines.zh },
    keywords: [...new Set(Object.values(subject))],
    phrasings: [...phrasingsIn('en'), ...phrasingsIn('zh')],
  };
  return { kind: 'article', skill, title, article };
}
