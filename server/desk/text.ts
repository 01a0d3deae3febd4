// Every text that a person gives the desk passes through here before it is stored.
import { LRUCache } from 'lru-cache';
import { maskSecrets } from '../language/secrets.ts';
import { Refusal } from '../platform/errors.ts';
import { type Localized, limits } from '../protocol/basics.ts';

/** One command stores a text in several places. Those with a secret are never kept. */
const withNoSecret = new LRUCache<string, true>({ maxSize: 200_000, sizeCalculation: (_, text) => text.length + 100 });

function masked(given: string): string {
  if (withNoSecret.has(given)) return given;
  const { text } = maskSecrets(given);
  if (text === given) withNoSecret.set(given, true);
  return text;
}

/** Trimmed, with secrets masked; null when there is nothing left. */
export function optionalText(text: string | null | undefined): string | null {
  if (text && text.length > limits.messageCharacters) {
    const limit = limits.messageCharacters.toLocaleString('en');
    throw new Refusal('too_large', {
      en: `That text is over ${limit} characters. Attach it as a file instead.`,
      zh: `内容超过 ${limit} 个字符，请改为以附件上传。`,
    });
  }
  return masked(text?.trim() ?? '') || null;
}

export function requiredText(text: string | null | undefined, whenEmpty: Localized): string {
  const kept = optionalText(text);
  if (kept === null) throw new Refusal('invalid', whenEmpty);
  return kept;
}

/** A copy of plain data in which every string is masked. */
export function maskDeep<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data ?? null), (_name, value) =>
    typeof value === 'string' ? masked(value) : value,
  );
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

export function oneOf<Value extends string>(value: string, allowed: readonly Value[], what: Localized): Value {
  const known = allowed.find((each) => each === value);
  if (known) return known;
  throw new Refusal('invalid', {
    en: `The ${what.en} must be one of: ${allowed.join(', ')}.`,
    zh: `${what.zh}只能是：${allowed.join('、')}。`,
  });
}
