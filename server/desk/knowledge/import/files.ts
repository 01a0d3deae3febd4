import { posix } from 'node:path';
import { getEncoding } from 'encoding-sniffer';
import { readHtml, readMarkdown } from './document.ts';
import { attempt, type Entry, type Problem, unreadable } from './entry.ts';
import { readTable } from './table.ts';

export interface ArticleFile {
  /** With its folders, if it came in one. */
  name: string;
  bytes: Uint8Array;
}

type Reader = (file: string, source: string) => Entry | (Entry | Problem)[];

const readers = new Map<string, Reader>([
  ['.md', readMarkdown],
  ['.markdown', readMarkdown],
  ['.txt', readMarkdown],
  ['.html', readHtml],
  ['.htm', readHtml],
  ['.csv', readTable],
  ['.tsv', readTable],
]);

export function readArticleFile({ name, bytes }: ArticleFile): (Entry | Problem)[] {
  return attempt({ file: name }, () => {
    const read = readers.get(posix.extname(name).toLowerCase());
    if (!read) throw unreadable('Save it as Markdown, HTML or CSV.', '请另存为 Markdown、HTML 或 CSV。');
    return [read(name, decode(bytes, read === readHtml))].flat();
  });
}

/** UTF-8, unless a byte-order mark or a page's own <meta> says otherwise. */
function decode(bytes: Uint8Array, isPage: boolean): string {
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: isPage ? 4_096 : 4 });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(
      'It is not UTF-8 text. Save it again as UTF-8 (in Excel, as "CSV UTF-8").',
      '文件不是 UTF-8 编码。请另存为 UTF-8（Excel 中选择“CSV UTF-8”）。',
    );
  }
}
