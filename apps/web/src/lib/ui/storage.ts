import type { DeviceStorage } from '@raiders/client';

/** What the browser would not store, because its storage is full or blocked, lasts for this visit. */
const unsaved = new Map<string, string>();

function attempt<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** The browser's `localStorage`, which never throws. */
export const storage = {
  get: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(key), null),
  keys: () => [...new Set([...unsaved.keys(), ...attempt(() => Object.keys(localStorage), [])])],
  set(key, text) {
    unsaved.delete(key);
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    } catch {
      if (text === null) return;
      unsaved.set(key, text);
      dispatchEvent(new Event('storagefailed'));
    }
  },
} satisfies DeviceStorage;

/** False while something would be lost with the page. */
export const isSaved = (): boolean => unsaved.size === 0;
