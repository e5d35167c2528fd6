import { readJson, writeJson, type DeviceStorage } from '@raiders/client';

/**
 * Values that could not be stored, because storage is full or blocked. They last until the page
 * closes.
 */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing renders from it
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
  keys: () => [
    ...unsaved.keys(),
    ...attempt(() => Object.keys(localStorage), []).filter((key) => !unsaved.has(key)),
  ],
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

/** False if some value is held only in memory. */
export const isSaved = (): boolean => unsaved.size === 0;

/** A setting that is kept in this browser, or for this visit only where storage is blocked. */
export class StoredValue<Value extends string | number | boolean> {
  readonly #key: string;
  #value: Value;

  /** A stored value of another type, or outside `allowed`, counts as missing. */
  constructor(key: string, initial: Value, allowed?: readonly Value[]) {
    const stored = readJson<Value>(storage, key) as Value;
    const isValid = allowed ? allowed.includes(stored) : typeof stored === typeof initial;
    this.#key = key;
    this.#value = $state(isValid ? stored : initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    writeJson(storage, this.#key, value);
  }
}

/** A stored string that is read from storage each time, since other tabs change it too. */
export const sharedByTabs = (key: string): { value: string } => ({
  get value() {
    return readJson<string>(storage, key) ?? '';
  },
  set value(text) {
    writeJson(storage, key, text);
  },
});
