import type { ErrorBody } from './basics.ts';

export const importKinds = ['people', 'tickets'] as const;
export type ImportKind = (typeof importKinds)[number];

export const importFields = {
  people: ['email', 'name', 'firstName', 'lastName', 'role', 'team', 'site', 'language'],
  tickets: [
    ...['key', 'title', 'description', 'kind', 'category', 'status', 'priority'],
    ...['requester', 'requesterEmail', 'assignee', 'assigneeEmail', 'team'],
    ...['created', 'updated', 'solved', 'resolution', 'note', 'comment'],
  ],
} as const;
export type ImportField = (typeof importFields)[ImportKind][number];

/** What a column can be read as. */
export type ColumnUse = ImportField | 'ignore';

/** Any other is for one column only. */
export const repeatableUses: ColumnUse[] = ['ignore', 'note', 'comment'];

export const dateOrders = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const importEncodings = ['utf-8', 'gb18030', 'big5', 'windows-1252', 'utf-16le'] as const;

export const importLimits = { bytes: 100 * 1024 * 1024, rows: 200_000, problemsListed: 1_000 } as const;

export interface ImportOptions {
  encoding?: (typeof importEncodings)[number];
  /** By heading. These replace what the desk would take each column for. */
  columns?: Record<string, ColumnUse>;
  /** What the file's words mean here, such as `{status: {Parked: 'waiting'}}`. */
  values?: Partial<Record<ImportField, Record<string, string>>>;
  dateOrder?: DateOrder;
  /** Of the times that do not state one. */
  timeZone?: string;
  /** Without it, everyone is imported as an employee. */
  grantRoles?: boolean;
}

/** Columns with one heading are read alike. */
export interface ImportColumn {
  heading: string;
  use: ColumnUse;
  example: string;
}

/** The words that the file has in a field with fixed choices. `means` is null for one that is not understood. */
export interface ImportValues {
  field: ImportField;
  choices: { value: string; label: string }[];
  found: { word: string; rows: number; means: string | null }[];
}

export interface ImportReport {
  rows: number;
  added: number;
  /** People who were completed, or given a role. */
  updated: number;
  /** Rows that are here already. */
  unchanged: number;
  leftOut: number;
  /** The first of the rows that were left out, numbered as the spreadsheet does. */
  problems: { row: number; message: string }[];
  /** What the operator might not expect. */
  remarks: string[];
}

/** What an import would do. */
export interface ImportPreview extends ImportReport {
  /** What must be settled first. Until it is, no row is checked. */
  question: string | null;
  columns: ImportColumn[];
  values: ImportValues[];
  /** `example` is a date that needs an order, if the file has one. `order` is then null until it is known. */
  dates: { example: string | null; order: DateOrder | null; timeZone: string } | null;
  /** The first rows, as they were understood, in the reader's language. */
  sample: Partial<Record<ImportField, string>>[];
}

export interface ImportProgress {
  done: number;
  rows: number;
}

/** A line of an import's answer, for a caller that accepts `application/x-ndjson`. */
export type ImportLine = { progress: ImportProgress } | { report: ImportReport } | ErrorBody;
