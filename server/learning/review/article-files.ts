// An article as files to edit: Markdown for each language, with the title as its first line, and what finds it.
import Type from 'typebox';
import { type Language, languages } from '../../protocol/basics.ts';
import { ArticleDraft, type ArticleText, articleLimits } from '../../protocol/knowledge.ts';
import type { DraftFiles, DraftFinding } from '../../protocol/review.ts';
import { type Problem, problemWithFile, readYaml } from '../../registry/yaml-file.ts';
import { asYaml } from '../drafting/card.ts';

const searchFile = 'search.yaml';
const fileOf = (language: Language) => `${language}.md`;
const SearchFile = Type.Pick(ArticleDraft, ['keywords', 'phrasings'], { additionalProperties: false });

export function articleFiles({ keywords = [], phrasings = [], ...texts }: ArticleDraft): DraftFiles {
  const markdown = (text?: ArticleText) => (text ? `# ${text.title}\n\n${text.body}\n` : '');
  return {
    ...Object.fromEntries(languages.map((language) => [fileOf(language), markdown(texts[language])])),
    [searchFile]: asYaml({ keywords, phrasings }),
  };
}

export function readArticle(files: DraftFiles): { article: ArticleDraft; problems: Problem[] } {
  const { data, problems } = readYaml(searchFile, files[searchFile]?.trim() ? files[searchFile] : '{}', SearchFile);
  const article: ArticleDraft = { ...data };
  for (const language of languages) {
    const [first = '', ...rest] = (files[fileOf(language)] ?? '').trim().split('\n');
    const title = first.startsWith('# ') ? first.slice(2).trim() : '';
    if (title && title.length <= articleLimits.title) article[language] = { title, body: rest.join('\n').trim() };
    else if (first) {
      const message = `must begin with "# " and a title of up to ${articleLimits.title} characters`;
      problems.push(problemWithFile(fileOf(language), message));
    }
  }
  return { article, problems };
}

const isBlank = (line: string) => /^(?:\d+\. |[-*] )?…$/.test(line.trim());
const isWritten = ({ body }: ArticleText) =>
  body.split('\n').some((line) => line.trim() && !line.startsWith('#') && !isBlank(line));

/** The article without a language that nobody has written, and what is left to write. */
export function finishArticle(outline: ArticleDraft, files: DraftFiles) {
  const { en: _, zh: __, ...article }: ArticleDraft = outline;
  const finished: ArticleDraft = article;
  const findings: DraftFinding[] = [];
  const isBegun = languages.some((language) => outline[language] && isWritten(outline[language]));

  for (const language of languages) {
    const [text, file] = [outline[language], fileOf(language)];
    if (!text || !isWritten(text)) {
      const message = isBegun
        ? 'is not written, so it is left out'
        : 'is only an outline: write it, in one language or both';
      findings.push({ severity: isBegun ? 'warning' : 'error', ...problemWithFile(file, message) });
      continue;
    }
    finished[language] = text;
    for (const [index, line] of (files[file] ?? '').split('\n').entries()) {
      const message = 'is left from the outline: write this part, or remove it';
      if (isBlank(line)) findings.push({ severity: 'error', file, line: index + 1, field: '', message });
    }
  }
  return { article: finished, findings };
}
