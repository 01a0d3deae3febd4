// What a person has typed and not yet sent. It lasts until they sign out.

import { useEffect, useState } from 'react';

const PREFIX = 'deskhand.unsent.';

export function readUnsent<Value>(storage: Storage, key: string): Value | null {
  return JSON.parse(storage.getItem(PREFIX + key) ?? 'null');
}

export function keepUnsent(storage: Storage, key: string, value: object | null) {
  try {
    if (value) storage.setItem(PREFIX + key, JSON.stringify(value));
    else storage.removeItem(PREFIX + key);
  } catch (error) {
    // A full store must not stop anyone from typing: the text is still on the screen.
    console.warn('Unsent text will not survive a reload.', error);
  }
}

/** State that outlives its component. `key` must not change while that is mounted; `blank` itself is not stored. */
export function useUnsent<Value extends object>(storage: Storage, key: string, blank: Value) {
  const [value, setValue] = useState(() => readUnsent<Value>(storage, key) ?? blank);
  useEffect(() => keepUnsent(storage, key, value === blank ? null : value), [storage, key, value, blank]);
  return [value, setValue] as const;
}

export function forgetUnsent() {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  }
}
