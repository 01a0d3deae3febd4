// Reads a table as spreadsheets save it.
import { Readable } from 'node:stream';
import { setImmediate as nextTick } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { fold } from '../language/fold.ts';
import { Refusal } from '../platform/errors.ts';

export interface SheetRow {
  /** As the spreadsheet numbers it, so a cell of several lines counts once. */
  number: number;
  cells: string[];
}

export interface Sheet {
  header: string[];
  /** The rows below the header that have a word or a number in them. Each call reads them afresh, a few at a time. */
  rows(): AsyncGenerator<SheetRow>;
}

const separators = [',', ';', '\t', '|'];
const dialect = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: ['\r\n', '\n', '\r'] };
const rowsAboveHeader = 20;
const charactersSearched = 500_000;
const charactersAtOnce = 65_536;

export const unreadable = (en: string, zh: string) => new Refusal('invalid', { en, zh });

/** A heading or a value without its case, spaces and punctuation. A lone sign, such as #, stays. */
export const plain = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, '') || text.trim();

export function decodeText(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const name = encoding.toUpperCase();
    throw unreadable(
      `It is not ${name} text. Save it again as UTF-8 (in Excel, as "CSV UTF-8").`,
      `文件不是 ${name} 编码。请另存为 UTF-8（Excel 中选择“CSV UTF-8”）。`,
    );
  }
}

/** The header is the early row with the most known headings, or else the fullest. It settles the separator too. */
export function openSheet(source: string, isKnown: (heading: string) => boolean): Sheet {
  const start = source.slice(0, charactersSearched);
  const candidates = separators.flatMap((delimiter) =>
    parseAtOnce(start, { ...dialect, delimiter, to: rowsAboveHeader + 1, skip_records_with_error: true }).map(
      (cells, index) => {
        const filled = cells.map(tidy).filter(Boolean);
        return { delimiter, cells, number: index + 1, known: filled.filter(isKnown).length, filled: filled.length };
      },
    ),
  );
  const [best] = candidates.sort(
    (a, b) => b.known - a.known || (a.known === 0 ? b.filled - a.filled : 0) || a.number - b.number,
  );
  if (!best?.filled) throw unreadable('It has no row of headings.', '文件中没有表头。');
  const header = best.cells.map(tidy);
  const isHeader = (cells: string[]) => header.every((heading, column) => heading === (cells[column] ?? ''));
  return {
    header,
    async *rows() {
      for await (const row of everyRow(source, best.delimiter)) {
        if (row.number > best.number && row.cells.some(saysAnything) && !isHeader(row.cells)) yield row;
      }
    },
  };
}

const saysAnything = (cell: string) => /[\p{L}\p{N}]/u.test(cell);

/** Such a row has lost a quotation mark, so its cells are not under their headings. */
export function checkWidth({ header }: Sheet, { cells }: SheetRow): void {
  if (cells.slice(header.length).some(Boolean)) {
    throw unreadable('It has more cells than there are headings.', '单元格比表头多。');
  }
}

async function* everyRow(source: string, delimiter: string): AsyncGenerator<SheetRow> {
  let number = 0;
  try {
    for await (const cells of Readable.from(piecesOf(source)).pipe(parse({ ...dialect, delimiter }))) {
      yield { number: ++number, cells: cells.map(tidy) };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw unreadable(`A quotation mark in row ${row} is never closed.`, `第 ${row} 行的引号没有闭合。`);
  }
}

/** Cut at the ends of lines, and with a pause between them in which the server can answer others. */
async function* piecesOf(source: string): AsyncGenerator<string> {
  for (let start = 0; start < source.length; await nextTick()) {
    const end = source.indexOf('\n', start + charactersAtOnce) + 1 || source.length;
    yield source.slice(start, end);
    start = end;
  }
}

/** Also undoes the two guards that keep a spreadsheet from working a cell out: '=1+1 and ="007". */
const tidy = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .replace(/^'(?=[-=+@\t\n＝＋－＠])/, '')
    .replace(/^="([^"]*)"$/, '$1')
    .trim();
