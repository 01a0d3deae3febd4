// Reads addresses as they are pasted from a mail's To line, a spreadsheet or a chat.
import { loginOf, readAddress, tidyName } from '../../desk/moving/directory.ts';
import { clip } from '../../desk/text.ts';
import { Refusal } from '../../platform/errors.ts';
import type { PersonRef } from '../../protocol/people.ts';

/** Chinese needs no space between a name and an address, so its characters end a word. */
const word = /[^\s,<>()[\]"“”‘:|、。【】《》\p{sc=Han}]+/gu;

export interface Pasted {
  /** Each address once, with the first name given for it, or else the part before its @. */
  people: PersonRef[];
  /** Whatever looks like an address but is not one, and lines that have none. */
  unreadable: string[];
}

export function readPastedAddresses(text: string): Pasted {
  const names = new Map<string, string>();
  const unreadable: string[] = [];
  const tidy = text.normalize('NFKC').replace(/[\u200b-\u200f\u202a-\u202e\ufeff]|mailto:/gi, '');

  for (const entry of tidy.split(/[\r\n;]/)) {
    const found = [...entry.matchAll(word)].filter(([written]) => written.includes('@'));
    if (found.length === 0 && /[\p{L}\p{N}]/u.test(entry)) unreadable.push(clip(entry.trim(), 100));
    let start = 0;
    for (const { 0: written, index } of found) {
      const end = index + written.length;
      const name = nameIn(entry.slice(start, index)) || (found.length === 1 ? nameIn(entry.slice(end)) : '');
      const email = addressIn(written);
      if (email) names.set(email, names.get(email) || name);
      else unreadable.push(clip(written, 100));
      start = end;
    }
  }
  return { people: [...names].map(([email, name]) => ({ email, name: name || loginOf(email) })), unreadable };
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
  const name = /\p{L}(.*[\p{L}\p{M}])?/u.exec(cell.slice(0, 400).replace(/^\s*(to|cc|收件人|抄送):/i, ''))?.[0] ?? '';
  return /^(and|or|和|及|与)$/i.test(name) ? '' : tidyName(name.replaceAll('"', ''));
}
