// What a person has typed and not yet sent. It lasts until they sign out.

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

export function forgetUnsent() {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  }
}
