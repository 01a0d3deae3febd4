// What the import of people and that of tickets have in common.
import type { ClientSession } from 'mongoose';
import type { Localized } from '../../protocol/basics.ts';
import type { ImportField, ImportOptions, ImportPreview } from '../../protocol/imports.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { clip } from '../text.ts';
import type { Choices } from './values.ts';

export interface Row {
  number: number;
  text(field: ImportField): string;
  /** The same, but empty for a filler such as "-" or "N/A". */
  value(field: ImportField): string;
  /** Of a field that may have many columns. */
  all(field: ImportField): string[];
  /** By heading, whatever the column is used for. */
  under(heading: string): string;
  /** Null for an empty cell. Refuses a word that is not understood. */
  choice<Value extends string>(choices: Choices<Value>): Value | null;
}

export interface Problem {
  row: number;
  words: Localized;
}

/** What a batch of rows comes to, given what the desk holds now. */
export interface Plan {
  added: number;
  updated: number;
  problems: Problem[];
  /** Does the slow work, and gives the writes for one short transaction, with what the audit row should say of them. */
  prepare(): Promise<{ values: object; write(session: ClientSession): Promise<void> }>;
}

export interface Mover<Draft> {
  required: { field: ImportField; missing: Localized };
  choices: Choices[];
  /** Sees every row before any is read. */
  survey?(row: Row): void;
  dates?(): NonNullable<ImportPreview['dates']>;
  /** Throws the `Refusal` that leaves the row out. */
  read(row: Row): Draft;
  show(draft: Draft): ImportPreview['sample'][number];
  plan(drafts: Draft[]): Promise<Plan>;
  remarks(): Localized[];
}

export interface Setting {
  desk: Desk;
  actor: Actor;
  options: ImportOptions;
  /** A zone that the file itself names, as Zammad's does below its last row. */
  statedZone(): string | undefined;
}

const namesShown = 5;

/** A remark that ends in a list of names, or none if there are no names. */
export function remarkOn(names: Iterable<string>, lead: Localized, most = namesShown): Localized[] {
  const all = [...names];
  if (all.length === 0) return [];
  const shown = all.slice(0, most).map((name) => clip(name, 80));
  const more = (all.length - shown.length).toLocaleString('en');
  const rest = all.length > most ? { en: ` and ${more} more`, zh: `，以及另外 ${more} 个` } : { en: '', zh: '' };
  return [{ en: `${lead.en}: ${shown.join(', ')}${rest.en}.`, zh: `${lead.zh}：${shown.join('、')}${rest.zh}。` }];
}
