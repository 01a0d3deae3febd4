// Each row of a CSV file is one language of one article.
import { CsvError, parse } from 'csv-parse/sync';
import { attempt, type Entry, type Given, type Problem, toEntry, unreadable } from './entry.ts';
import { fromHtml } from './html.ts';

const headings: Record<keyof Given, string[]> = {
  title: ['title', 'question', 'subject', 'shortdescription', '标题', '问题'],
  body: ['body', 'answer', 'text', 'content', 'articlebody', '正文', '内容', '答案'],
  slug: ['slug', 'id', 'number', '编号'],
  language: ['language', 'lang', 'locale', '语言'],
  keywords: ['keywords', 'tags', 'labels', '关键词', '标签'],
};

const plain = (heading: string) => heading.toLowerCase().replace(/[^\p{L}]/gu, '');

const columnOf = (header: string[], field: keyof Given) =>
  headings[field].map((name) => header.map(plain).indexOf(name)).find((column) => column >= 0) ?? -1;

const isHeader = (cells: string[]) => columnOf(cells, 'title') >= 0 && columnOf(cells, 'body') >= 0;

export function readTable(file: string, source: string): (Entry | Problem)[] {
  const rows = rowsOf(source);
  const headerAt = rows.findIndex(isHeader);
  const header = rows[headerAt] ?? [];

  return rows.flatMap((cells, index) => {
    const isEmpty = cells.every((cell) => !cell.trim());
    if (index <= headerAt || isEmpty || isHeader(cells)) return [];
    const place = { file, row: index + 1 };
    const cell = (field: keyof Given) => cells[columnOf(header, field)];
    return attempt(place, () => {
      if (cells.slice(header.length).some((extra) => extra.trim())) {
        throw unreadable('It has more cells than there are headings.', '单元格比表头多。');
      }
      const body = cell('body') ?? '';
      const isHtml = /^\s*<(p|div|h\d|[ou]l|table|html|section|span)\b/i.test(body);
      const given = {
        title: cell('title'),
        slug: cell('slug'),
        language: cell('language'),
        keywords: cell('keywords'),
      };
      return [toEntry(place, { ...given, body: isHtml ? fromHtml(body).markdown : body })];
    });
  });
}

/** The separator is the one that gives a row of headings, which may come after a few lines of title. */
function rowsOf(source: string): string[][] {
  const options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };
  const start = source.split(/\r\n?|\n/, 20);
  const delimiter = [',', ';', '\t', '|'].find((each) => start.some((line) => isHeader(line.split(each))));
  if (!delimiter) {
    throw unreadable(
      'It needs a row of headings with "title" and "body".',
      '需要一行表头，其中包含“标题”和“正文”（或 title 和 body）。',
    );
  }
  try {
    return parse(source, { ...options, delimiter, ltrim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw unreadable(`A quotation mark in row ${row} is never closed.`, `第 ${row} 行的引号没有闭合。`);
  }
}
