import { posix } from 'node:path';
import { getEncoding } from 'encoding-sniffer';
import { decodeText, unreadable } from '../../sheet.ts';
import { readHtml, readMarkdown } from './document.ts';
import { attempt, type Entry, type Problem } from './entry.ts';
import { readTable } from './table.ts';

export interface ArticleFile {
  /** With its folders, if it came in one. */
  name: string;
  bytes: Uint8Array;
}

type Reader = (file: string, source: string) => Entry | Promise<(Entry | Problem)[]>;

const readers = new Map<string, Reader>([
  ['.md', readMarkdown],
  ['.markdown', readMarkdown],
  ['.txt', readMarkdown],
  ['.html', readHtml],
  ['.htm', readHtml],
  ['.csv', readTable],
  ['.tsv', readTable],
]);

export function readArticleFile({ name, bytes }: ArticleFile): Promise<(Entry | Problem)[]> {
  return attempt({ file: name }, async () => {
    const read = readers.get(posix.extname(name).toLowerCase());
    if (!read) throw unreadable('Save it as Markdown, HTML or CSV.', '请另存为 Markdown、HTML 或 CSV。');
    return [await read(name, decode(bytes, read === readHtml))].flat();
  });
}

/** UTF-8, unless a byte-order mark or a page's own <meta> says otherwise. */
const decode = (bytes: Uint8Array, isPage: boolean) =>
  decodeText(bytes, getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: isPage ? 4_096 : 4 }));
