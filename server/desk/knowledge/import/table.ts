// Each row of a CSV file is one language of one article.
import { checkWidth, openSheet, plain, unreadable } from '../../sheet.ts';
import { attempt, type Entry, type Given, type Problem, toEntry } from './entry.ts';
import { fromHtml } from './html.ts';

const headings: Record<keyof Given, string[]> = {
  title: ['title', 'question', 'subject', 'shortdescription', '标题', '问题'],
  body: ['body', 'answer', 'text', 'content', 'articlebody', '正文', '内容', '答案'],
  slug: ['slug', 'id', 'number', '编号'],
  language: ['language', 'lang', 'locale', '语言'],
  keywords: ['keywords', 'tags', 'labels', '关键词', '标签'],
  phrasings: ['phrasings', '常见问法', '相似问法'],
};

const known = new Set(Object.values(headings).flat());

export async function readTable(file: string, source: string): Promise<(Entry | Problem)[]> {
  const sheet = openSheet(source, (heading) => known.has(plain(heading)));
  const header = sheet.header.map(plain);
  const columnOf = (field: keyof Given) =>
    headings[field].map((name) => header.indexOf(name)).find((column) => column >= 0) ?? -1;
  if (columnOf('title') < 0 || columnOf('body') < 0) {
    throw unreadable(
      'It needs a row of headings with "title" and "body".',
      '需要一行表头，其中包含“标题”和“正文”（或 title 和 body）。',
    );
  }

  const items: (Entry | Problem)[] = [];
  for await (const row of sheet.rows()) {
    const place = { file, row: row.number };
    const cell = (field: keyof Given) => row.cells[columnOf(field)];
    const read = () => {
      checkWidth(sheet, row);
      const body = cell('body') ?? '';
      const isHtml = /^<(p|div|h\d|[ou]l|table|html|section|span)\b/i.test(body);
      const given = {
        title: cell('title'),
        slug: cell('slug'),
        language: cell('language'),
        keywords: cell('keywords'),
        phrasings: cell('phrasings'),
      };
      return [toEntry(place, { ...given, body: isHtml ? fromHtml(body).markdown : body })];
    };
    items.push(...(await attempt(place, read)));
  }
  if (items.length === 0) throw unreadable('It has no rows under its headings.', '表头下面没有内容。');
  return items;
}
