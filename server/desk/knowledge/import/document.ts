// A Markdown or HTML file is one language of one article.
import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { unreadable } from '../../sheet.ts';
import { type Entry, type Given, languageNamed, toEntry } from './entry.ts';
import { fromHtml } from './html.ts';

export function readMarkdown(file: string, source: string): Entry {
  const text = source.replace(/\r\n?/g, '\n').trimStart();
  const [block = '', yaml = ''] = /^---[ \t]*\n((?:[\w"'#].*\n)(?:.*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  return toArticle(file, text.slice(block.length), frontMatter(yaml));
}

export function readHtml(file: string, source: string): Entry {
  const { title, markdown } = fromHtml(source);
  // A page's <title> often has the site's name in it too, so its heading comes first.
  return toArticle(file, markdown, { title: headed(markdown).heading ?? title });
}

function toArticle(file: string, markdown: string, given: Given): Entry {
  const named = fromPath(file);
  const { heading, rest } = headed(markdown);
  const title = given.title || heading || named.name.replace(/[-_]+/g, ' ');
  const body = title === heading ? rest : markdown;
  return toEntry(
    { file },
    { ...given, title, body, slug: given.slug || named.name, language: given.language || named.language },
  );
}

function headed(markdown: string) {
  const text = markdown.trimStart();
  const [line = '', hashed, underlined] = /^(?:#[ \t]+(.+)|(.+)\n=+[ \t]*$)/my.exec(text) ?? [];
  return { heading: (hashed ?? underlined)?.replace(/\*\*|\\(?=\p{P})/gu, '').trim(), rest: text.slice(line.length) };
}

/** `vpn.zh.md`, `vpn_zh-CN.md`, `zh/vpn.md` and `vpn/index.zh.md` are all the Chinese text of `vpn`. */
function fromPath(file: string) {
  const { dir, name: stem } = posix.parse(file.replaceAll('\\', '/'));
  const [, base = stem, suffix] = /^(.+?)[._-]((?:en|zh)(?:[-_](?:us|gb|cn|tw|hk|hans|hant))?|cn)$/i.exec(stem) ?? [];
  const folders = dir.split('/');
  const parent = folders.findLast((folder) => folder && !languageNamed(folder));
  return {
    name: /^(index|readme)$/i.test(base) ? (parent ?? base) : base,
    language: suffix ?? folders.findLast((folder) => languageNamed(folder)),
  };
}

function frontMatter(yaml: string): Given {
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const line = document.errors[0]?.linePos?.[0].line;
  if (line !== undefined) {
    throw unreadable(
      `Its front matter is not valid YAML, at line ${line + 1}.`,
      `文件头的 YAML 在第 ${line + 1} 行有误。`,
    );
  }
  const fields = new Map(Object.entries(document.toJS() ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const values = (...names: string[]) => names.flatMap((name) => fields.get(name) ?? []);
  const field = (...names: string[]) => values(...names).join(',');
  return {
    title: field('title'),
    slug: field('slug'),
    language: field('language') || field('lang'),
    keywords: field('keywords', 'tags'),
    phrasings: values('phrasings').join('\n'),
  };
}
