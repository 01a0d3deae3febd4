import Type, { type Static } from 'typebox';
import type { Language, Timestamp } from './basics.ts';
import type { Article } from './desk.ts';

export const articleLimits = {
  title: 200,
  body: 100_000,
  keywords: 50,
  phrasings: 30,
  phrasing: 200,
  files: 5_000,
  importBytes: 50 * 1024 * 1024,
};

const ArticleText = Type.Object({
  title: Type.String({ pattern: '\\S', maxLength: articleLimits.title }),
  body: Type.String({ pattern: '\\S', maxLength: articleLimits.body }),
});
export type ArticleText = Static<typeof ArticleText>;

/** `POST /api/articles`. It needs at least one language. */
export const ArticleDraft = Type.Object({
  en: Type.Optional(ArticleText),
  zh: Type.Optional(ArticleText),
  /** Other words that people use for its subject, in any language. */
  keywords: Type.Optional(Type.Array(Type.String({ maxLength: 100 }), { maxItems: articleLimits.keywords })),
  /** Questions that it answers, as people ask them, in any language. */
  phrasings: Type.Optional(
    Type.Array(Type.String({ maxLength: articleLimits.phrasing }), { maxItems: articleLimits.phrasings }),
  ),
});
export type ArticleDraft = Static<typeof ArticleDraft>;

/** `POST /api/articles/SLUG`. `version` is the one that the writer started from. */
export const ArticleEdit = Type.Object({ ...ArticleDraft.properties, version: Type.Integer() });
export type ArticleEdit = Static<typeof ArticleEdit>;

export const ArticleVote = Type.Object({ helped: Type.Boolean() });

/** How many people last said that it helped, and that it did not. */
export interface Feedback {
  helped: number;
  didNotHelp: number;
}

export interface ArticleSummary {
  slug: string;
  title: string;
  /** In plain text: how it begins or, in a search, the passage that answers. */
  excerpt: string;
  languages: Language[];
  updatedAt: Timestamp;
  /** For handlers. */
  feedback?: Feedback;
}

export interface ArticleList {
  articles: ArticleSummary[];
  total: number;
}

export interface ArticleDetail extends Article {
  /** That of `title` and `body`. */
  language: Language;
  updatedAt: Timestamp;
  /** What the reader said of it. */
  helped: boolean | null;
  /** For handlers. */
  feedback?: Feedback;
}

export interface ArticleSource extends ArticleEdit {
  slug: string;
}

export interface ImportProblem {
  file: string;
  /** As a spreadsheet numbers it. */
  row?: number;
  message: string;
}

export interface ImportReport {
  added: number;
  updated: number;
  unchanged: number;
  problems: ImportProblem[];
}

/** Whether a file of a folder is meant to be imported, by its path there. Pictures and hidden files are not. */
export const isArticleFile = (path: string) =>
  /\.(md|markdown|txt|html?|[ct]sv|docx?|pdf|xlsx?)$/i.test(path) && !/(^|\/)(\.|~\$|__MACOSX\/)|_files\//.test(path);
