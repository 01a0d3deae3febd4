// An import and its preview take the same steps. The preview only leaves out the last, which writes.
import { isDuplicateKey } from '../../platform/database/duplicate-key.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';
import {
  type ImportKind,
  type ImportOptions,
  type ImportPreview,
  type ImportProgress,
  type ImportReport,
  importLimits,
} from '../../protocol/imports.ts';
import { audited } from '../audit.ts';
import { type Actor, StaleChange, unchanged } from '../change.ts';
import { perform } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { requireOperator } from '../policy.ts';
import { checkWidth, decodeText, openSheet, plain, unreadable } from '../sheet.ts';
import { knownHeadings, readColumns } from './columns.ts';
import type { Mover, Plan, Problem } from './mover.ts';
import { peopleMover } from './people.ts';
import { startSurvey } from './survey.ts';
import { ticketMover } from './tickets.ts';

export interface ImportFile {
  kind: ImportKind;
  name: string;
  bytes: Uint8Array;
  options?: ImportOptions;
}

/** A batch is one transaction. It ends at whichever of these it reaches first. */
const batchSize = { rows: 100, characters: 200_000 };
const rowsShown = 5;

export async function previewImport(desk: Desk, actor: Actor, file: ImportFile): Promise<ImportPreview> {
  const { mover, survey, question, report, sample, readAll } = await open(desk, actor, file);
  if (!question) await readAll((drafts) => mover.plan(drafts));
  return {
    ...report,
    question: question?.[actor.person.language] ?? null,
    columns: survey.columns(),
    values: survey.values(mover.choices, actor.person.language),
    dates: mover.dates?.() ?? null,
    sample,
  };
}

/** Saves the rows that can be read and are not here yet. If it is cut short, running it again does the rest. */
export async function runImport(
  desk: Desk,
  actor: Actor,
  file: ImportFile,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  const { mover, question, report, readAll } = await open(desk, actor, file);
  if (question) throw new Refusal('invalid', question);
  const action = file.kind === 'people' ? 'importPeople' : 'importTickets';

  async function decide(drafts: unknown[]) {
    const plan = await mover.plan(drafts);
    if (plan.added + plan.updated === 0) return unchanged(plan);
    const { values, write } = await plan.prepare();
    const entry = { action, values: { file: file.name, added: plan.added, updated: plan.updated, ...values } };
    return audited(desk, actor, entry, plan, (session) => write(session).catch(staleIfTaken));
  }

  await readAll((drafts) => perform(desk, actor, action, { file: file.name }, () => decide(drafts)), onProgress);
  return report;
}

function staleIfTaken(error: unknown): never {
  const isTaken = isDuplicateKey(error);
  throw isTaken ? new StaleChange('Another import has saved some of these rows.') : error;
}

async function open(desk: Desk, actor: Actor, file: ImportFile) {
  requireOperator(actor.person);
  const { kind, options = {} } = file;
  const { language } = actor.person;
  const known = knownHeadings(kind);
  const sheet = openSheet(textOf(file), (heading) => known.has(plain(heading)));
  const columns = readColumns(kind, sheet.header, options.columns);
  const survey = startSurvey(sheet, columns, options);
  const setting = { desk, actor, options, statedZone: survey.statedZone };
  const mover: Mover<unknown> = await (kind === 'people' ? peopleMover : ticketMover)(setting);
  const rows = await survey.run(mover);
  if (rows === 0) throw unreadable('It has no rows below its headings.', '表头下面没有数据。');

  const report: ImportReport = { rows, added: 0, updated: 0, unchanged: 0, leftOut: 0, problems: [], remarks: [] };
  const sample: ImportPreview['sample'] = [];

  function leaveOut({ row, words }: Problem) {
    if (++report.leftOut <= importLimits.problemsListed) report.problems.push({ row, message: words[language] });
  }

  async function* batches() {
    let [drafts, characters]: [unknown[], number] = [[], 0];
    for await (const row of survey.rows()) {
      try {
        checkWidth(sheet, row);
        const draft = mover.read(survey.toRow(row));
        if (sample.length < rowsShown) sample.push(mover.show(draft));
        drafts.push(draft);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        leaveOut({ row: row.number, words: error.words });
      }
      characters += row.cells.reduce((sum, cell) => sum + cell.length, 0);
      if (drafts.length < batchSize.rows && characters < batchSize.characters) continue;
      yield drafts;
      [drafts, characters] = [[], 0];
    }
    yield drafts;
  }

  async function readAll(settle: (drafts: unknown[]) => Promise<Plan>, onProgress?: (at: ImportProgress) => void) {
    onProgress?.({ done: 0, rows });
    for await (const drafts of batches()) {
      const { added, updated, problems } = await settle(drafts);
      report.added += added;
      report.updated += updated;
      report.unchanged += drafts.length - added - updated - problems.length;
      problems.forEach(leaveOut);
      onProgress?.({ done: report.added + report.updated + report.unchanged + report.leftOut, rows });
    }
    report.problems.sort((a, b) => a.row - b.row);
    report.remarks = mover.remarks().map((remark) => remark[language]);
  }

  const hasRequired = columns.some(({ use }) => use === mover.required.field);
  const question = hasRequired ? dateQuestion(mover.dates?.()) : mover.required.missing;
  return { mover, survey, question, report, sample, readAll };
}

function textOf({ name, bytes, options }: ImportFile): string {
  if (bytes.length > importLimits.bytes) throw tooLarge();
  if (/\.(xls[xmb]?|ods|numbers|et)$/i.test(name) || Buffer.from(bytes.subarray(0, 4)).toString() === 'PK\x03\x04') {
    throw unreadable(
      'This is a workbook, not a CSV file. Open it, and save it as "CSV UTF-8".',
      '这是工作簿，不是 CSV 文件。请打开后另存为“CSV UTF-8”。',
    );
  }
  try {
    return decodeText(bytes, options?.encoding ?? 'utf-8');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw unreadable(
      `${error.words.en} Or choose its encoding: Chinese Excel's plain "CSV" is GB18030 (GBK).`,
      `${error.words.zh}也可以指定编码：中文版 Excel 的普通“CSV”是 GB18030（GBK）。`,
    );
  }
}

export function tooLarge(): Refusal {
  const most = importLimits.bytes / 1024 ** 2;
  return new Refusal('too_large', {
    en: `A file may be up to ${most} MB. Split it, and import each part.`,
    zh: `文件最大 ${most} MB。请拆分后分别导入。`,
  });
}

function dateQuestion(dates?: ImportPreview['dates']): Localized | null {
  if (!dates?.example || dates.order) return null;
  return {
    en: `The date "${dates.example}" can be read in more than one way. Choose the order of day, month and year.`,
    zh: `日期“${dates.example}”有多种读法。请选择年、月、日的顺序。`,
  };
}
