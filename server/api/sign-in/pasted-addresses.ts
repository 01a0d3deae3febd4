// Reads addresses as they are pasted from a mail's To line, a spreadsheet or a chat.
import { cellsOf, knownHeadings, readColumns } from '../../desk/moving/columns.ts';
import { fullName, loginOf, readAddress, tidyName } from '../../desk/moving/directory.ts';
import { openSheet, plain } from '../../desk/sheet.ts';
import { clip } from '../../desk/text.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ImportField } from '../../protocol/imports.ts';
import type { PersonRef } from '../../protocol/people.ts';

/** Chinese needs no space between a name and an address, so its characters end a word. */
const word = /[^\s,<>()[\]"“”‘:|、。【】《》\p{sc=Han}]+/gu;

export interface Pasted {
  /** Each address once, with the first name given for it, or else the part before its @. */
  people: PersonRef[];
  /** Whatever looks like an address but is not one, and lines that have none. */
  unreadable: string[];
}

/** Text that should hold addresses. Only a table gives it a name; otherwise the words beside an address do. */
interface Entry {
  entry: string;
  name?: string;
}

export async function readPastedAddresses(text: string): Promise<Pasted> {
  const names = new Map<string, string>();
  const unreadable: string[] = [];
  const tidy = text.normalize('NFKC').replace(/[\u200b-\u200f\u202a-\u202e\ufeff]|mailto:/gi, '');
  const entries: Entry[] = (await readTable(tidy, unreadable)) ?? tidy.split(/[\r\n;]/).map((entry) => ({ entry }));

  for (const { entry, name: given } of entries) {
    const found = [...entry.matchAll(word)].filter(([written]) => written.includes('@'));
    if (found.length === 0 && /[\p{L}\p{N}]/u.test(entry)) unreadable.push(clip(entry.trim(), 100));
    let start = 0;
    for (const { 0: written, index } of found) {
      const end = index + written.length;
      const name = given || nameIn(entry.slice(start, index)) || (found.length === 1 ? nameIn(entry.slice(end)) : '');
      const email = addressIn(written);
      if (email) names.set(email, names.get(email) || name);
      else unreadable.push(clip(written, 100));
      start = end;
    }
  }
  return { people: [...names].map(([email, name]) => ({ email, name: name || loginOf(email) })), unreadable };
}

/** Headings above the first address say whose it is, so a department is no name and a manager is not invited. */
async function readTable(text: string, unreadable: string[]): Promise<Entry[] | null> {
  const top = text.slice(0, text.lastIndexOf('\n', text.indexOf('@')) + 1);
  if (!/\p{L}/u.test(top)) return null;
  const known = knownHeadings('people');
  const open = (source: string) => openSheet(source, (heading) => known.has(plain(heading)));
  const { header } = open(top);
  const columns = readColumns('people', header);
  if (header.length < 2 || !columns.some(({ use }) => use === 'email')) return null;

  const entries: Entry[] = [];
  for await (const { cells } of open(text).rows()) {
    const value = (field: ImportField) => cellsOf(columns, cells, field)[0] ?? '';
    if (value('email').includes('@')) entries.push({ entry: value('email'), name: fullName({ value }) });
    else unreadable.push(clip(cells.join(' ').trim(), 100));
  }
  return entries;
}

function addressIn(written: string): string | null {
  if (written.length > 254) return null;
  try {
    return readAddress(written.replace(/^['`*]+|['’`*.!?]+$/g, '').replaceAll('’', "'"));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The first cell that has a letter, without the punctuation around it, a header's label or a joining word. */
function nameIn(text: string): string {
  const cell = text.split(/[\t|]/).find((each) => /\p{L}/u.test(each)) ?? '';
  const name =
    /\p{L}(.*[\p{L}\p{M}])?( ?\d{1,3}(?!\d))?/u.exec(
      cell.slice(0, 400).replace(/^\s*(to|cc|收件人|抄送):/i, ''),
    )?.[0] ?? '';
  return /^(and|or|和|及|与)$/i.test(name) ? '' : tidyName(name.replaceAll('"', ''));
}
