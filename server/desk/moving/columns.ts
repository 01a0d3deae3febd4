// Which column holds which field.
import {
  type ColumnUse,
  type ImportField,
  type ImportKind,
  type ImportOptions,
  importFields,
  repeatableUses,
} from '../../protocol/imports.ts';
import { plain, unreadable } from '../sheet.ts';
import { clip, oneOf } from '../text.ts';
import { headings } from './headings.ts';

export interface Column {
  heading: string;
  /** Jira repeats a heading for each comment. */
  places: number[];
  use: ColumnUse;
}

/** Each known heading's field, the better headings first. */
export const knownHeadings = (kind: ImportKind): Map<string, ImportField> =>
  new Map(
    importFields[kind].flatMap((field) => (headings[kind][field] ?? '').split(',').map((name) => [plain(name), field])),
  );

export function readColumns(kind: ImportKind, header: string[], chosen: ImportOptions['columns'] = {}): Column[] {
  const columns = new Map<string, Column>();
  header.forEach((text, place) => {
    const heading = text || `(${place + 1})`;
    const column: Column = columns.get(heading) ?? { heading, places: [], use: 'ignore' };
    column.places.push(place);
    columns.set(heading, column);
  });
  const all = [...columns.values()];

  const settled = new Set<Column>();
  const isFree = (use: ColumnUse) => repeatableUses.includes(use) || all.every((column) => column.use !== use);
  for (const [heading, given] of Object.entries(chosen)) {
    const use = oneOf<ColumnUse>(given, ['ignore', ...importFields[kind]], { en: 'field', zh: '字段' });
    const column = columns.get(heading) ?? all.find((each) => plain(each.heading) === plain(heading));
    const name = clip(heading, 80);
    if (!column) throw unreadable(`The file has no column "${name}".`, `文件中没有“${name}”这一列。`);
    if (!isFree(use)) {
      throw unreadable(`Only one column can be read as ${use}.`, `只能有一列作为 ${use}。`);
    }
    column.use = use;
    settled.add(column);
  }

  const unsettled = all
    .filter((column) => !settled.has(column))
    .map((column) => [plain(column.heading), column] as const);
  for (const [known, field] of knownHeadings(kind)) {
    for (const [heading, column] of unsettled) if (heading === known && isFree(field)) column.use = field;
  }
  return all;
}

/** The cells of a row that hold a field and are not empty. */
export const cellsOf = (columns: Column[], cells: string[], field: ImportField): string[] =>
  columns.flatMap(({ use, places }) => (use === field ? places.flatMap((place) => cells[place] || []) : []));
