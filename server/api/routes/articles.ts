import { promisify } from 'node:util';

import type { Request, Response } from 'express';
import multer from 'multer';
import Type from 'typebox';
import type { Actor, Change } from '../../desk/change.ts';
import { perform } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { articlesForTicket, getArticle, listArticles } from '../../desk/knowledge/articles.ts';
import { createArticle, deleteArticle, editArticle, getArticleSource } from '../../desk/knowledge/editing.ts';
import { giveFeedback } from '../../desk/knowledge/feedback.ts';
import type { ArticleFile } from '../../desk/knowledge/import/files.ts';
import { requireStaff } from '../../desk/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import { ArticleDraft, ArticleEdit, ArticleVote, articleLimits } from '../../protocol/knowledge.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator, validator } from '../validate.ts';

const readDraft = validator(ArticleDraft);
const readEdit = validator(ArticleEdit);
const readVote = validator(ArticleVote);
const readImportQuery = queryValidator(Type.Object({ overwrite: Type.Optional(Type.Boolean()) }));
const readListQuery = queryValidator(
  Type.Partial(
    Type.Object({
      q: Type.String({ maxLength: 1_000 }),
      skip: Type.Integer({ minimum: 0 }),
      limit: Type.Integer({ minimum: 1, maximum: 200 }),
    }),
  ),
);

type Command<Input> = (desk: Desk, actor: Actor, input: Input) => Promise<Change<object>>;

export function articleRoutes({ desk }: Services): Route[] {
  const run = <Input extends object>(actor: Actor, command: Command<Input>, input: Input) =>
    perform(desk, actor, command.name, input, () => command(desk, actor, input));

  return [
    forPeople('GET /api/articles', ({ actor, request }) => {
      const { q, ...page } = readListQuery(request.query);
      return listArticles(desk, actor, { ...page, query: q });
    }),

    forPeople('POST /api/articles', ({ actor, request }) => run(actor, createArticle, readDraft(request.body))),

    forPeople('POST /api/articles/import', async ({ actor, request, response }) => {
      requireStaff(actor.person);
      const { importArticles } = await import('../../desk/knowledge/import/import.ts');
      return importArticles(desk, actor, {
        ...readImportQuery(request.query),
        files: await receive(request, response),
      });
    }),

    forPeople('GET /api/articles/:slug', ({ actor, param }) => getArticle(desk, actor, param('slug'))),

    forPeople('GET /api/articles/:slug/source', ({ actor, param }) => getArticleSource(desk, actor, param('slug'))),

    forPeople('POST /api/articles/:slug', ({ actor, request, param }) =>
      run(actor, editArticle, { ...readEdit(request.body), slug: param('slug') }),
    ),

    forPeople('DELETE /api/articles/:slug', ({ actor, param }) => run(actor, deleteArticle, { slug: param('slug') })),

    forPeople('POST /api/articles/:slug/feedback', ({ actor, request, param }) =>
      run(actor, giveFeedback, { ...readVote(request.body), slug: param('slug') }),
    ),

    forPeople('GET /api/tickets/:key/articles', async ({ actor, param }) => ({
      articles: await articlesForTicket(desk, actor, param('key')),
    })),
  ];
}

/** The files are held in memory, so the request must say beforehand how large it is. */
async function receive(request: Request, response: Response): Promise<ArticleFile[]> {
  const { files, importBytes } = articleLimits;
  const limit = { files: files.toLocaleString('en'), megabytes: importBytes / 1024 ** 2 };
  const words = {
    en: `Send up to ${limit.files} files and ${limit.megabytes} MB at a time, as the field "files" of a multipart form.`,
    zh: `请通过 multipart 表单的“files”字段上传，每次最多 ${limit.files} 个文件、${limit.megabytes} MB。`,
  };
  const size = Number(request.headers['content-length']);
  if (!(size <= importBytes)) throw new Refusal(size ? 'too_large' : 'invalid', words);

  const form = multer({ defParamCharset: 'utf8', preservePath: true, limits: { files, fields: 10 } });
  await promisify(form.array('files'))(request, response).catch(() => {
    throw new Refusal('invalid', words);
  });
  if (!Array.isArray(request.files) || request.files.length === 0) throw new Refusal('invalid', words);
  return request.files.map(({ originalname, buffer }) => ({ name: originalname, bytes: buffer }));
}
