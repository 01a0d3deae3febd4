// A first reading of the whole file, so that all that is unclear about it is known before anything is written.
import { IANAZone } from 'luxon';
import { Refusal } from '../../platform/errors.ts';
import type { Language } from '../../protocol/basics.ts';
import {
  type ImportColumn,
  type ImportField,
  type ImportOptions,
  type ImportValues,
  importLimits,
} from '../../protocol/imports.ts';
import { plain, type Sheet, type SheetRow, unreadable } from '../sheet.ts';
import { clip, oneOf } from '../text.ts';
import { type Column, cellsOf } from './columns.ts';
import type { Mover, Row } from './mover.ts';
import type { Choices } from './values.ts';

const wordsListed = 50;
const filler = /^([-—–?/]+|#?n\/?a|null|none|nan|unassigned|无|未分配)$/i;

export function startSurvey(sheet: Sheet, columns: Column[], options: ImportOptions) {
  const used = columns.filter(({ use }) => use !== 'ignore');
  const places = new Map(sheet.header.map((heading, place) => [plain(heading), place]));
  const examples: string[] = [];
  /** For each field with choices, its words and what they mean. */
  const found = new Map<ImportField, Map<string, ImportValues['found'][number]>>();
  let statedZone: string | undefined;

  function toRow({ number, cells }: SheetRow): Row {
    const all = (field: ImportField) => cellsOf(used, cells, field);
    const text = (field: ImportField) => all(field)[0] ?? '';
    const row: Row = {
      number,
      all,
      text,
      value: (field) => text(field).replace(filler, ''),
      under: (heading) => cells[places.get(heading) ?? -1] ?? '',
      choice(choices) {
        const word = row.value(choices.field);
        const means = word ? meaningIn(row, choices, options) : null;
        if (word && !means) throw notUnderstood(choices, word);
        return means;
      },
    };
    return row;
  }

  async function* rows(): AsyncGenerator<SheetRow> {
    for await (const row of sheet.rows()) {
      const zone = row.cells.slice(1).some(Boolean) ? undefined : /^[^:]+: (\S+)$/.exec(row.cells[0] ?? '')?.[1];
      if (zone && IANAZone.isValidZone(zone)) statedZone = zone;
      else yield row;
    }
  }

  function countWord(row: Row, choices: Choices) {
    const word = row.value(choices.field);
    const words = found.get(choices.field) ?? new Map();
    const entry = words.get(plain(word));
    if (entry) entry.rows += 1;
    if (entry || !word || words.size >= wordsListed) return;
    found.set(choices.field, words.set(plain(word), { word, rows: 1, means: meaningIn(row, choices, options) }));
  }

  return {
    rows,
    toRow,
    statedZone: () => statedZone,

    /** Gives the number of rows. */
    async run(mover: Pick<Mover<unknown>, 'choices' | 'survey'>): Promise<number> {
      let count = 0;
      for await (const sheetRow of rows()) {
        if (++count > importLimits.rows) throw tooManyRows();
        sheetRow.cells.forEach((cell, place) => {
          if (cell) examples[place] ??= clip(cell, 80);
        });
        const row = toRow(sheetRow);
        for (const choices of mover.choices) countWord(row, choices);
        mover.survey?.(row);
      }
      return count;
    },

    /** Those that have anything in them. */
    columns: (): ImportColumn[] =>
      columns.flatMap((column) => {
        const example = column.places.map((place) => examples[place]).find(Boolean);
        return example ? { heading: column.heading, use: column.use, example } : [];
      }),

    values: (all: Choices[], language: Language): ImportValues[] =>
      all
        .filter(({ field }) => found.has(field))
        .map(({ field, labels }) => ({
          field,
          choices: Object.entries(labels).map(([value, label]) => ({ value, label: label[language] })),
          found: [...(found.get(field)?.values() ?? [])],
        })),
  };
}

function meaningIn<Value extends string>(row: Row, choices: Choices<Value>, options: ImportOptions): Value | null {
  const { field, labels, name, meaningOf } = choices;
  const word = row.value(field);
  const [, chosen] = Object.entries(options.values?.[field] ?? {}).find(([each]) => plain(each) === plain(word)) ?? [];
  if (chosen) return oneOf(chosen, Object.keys(labels) as Value[], name);
  // Jira sorts each status that a company has invented into To Do, In Progress or Done.
  return meaningOf(word) ?? (field === 'status' ? meaningOf(row.under('statuscategory')) : null);
}

const notUnderstood = ({ name }: Choices, word: string) =>
  unreadable(
    `The ${name.en} "${clip(word, 80)}" is not known here. Say what it means.`,
    `无法识别${name.zh}“${clip(word, 80)}”，请指定它的含义。`,
  );

function tooManyRows() {
  const most = importLimits.rows.toLocaleString('en');
  return new Refusal('too_large', {
    en: `A file may have ${most} rows. Split it, and import each part.`,
    zh: `每个文件最多 ${most} 行。请拆分后分别导入。`,
  });
}
