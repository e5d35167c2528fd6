import { readJson, writeJson } from '@raiders/client';
import { storage } from './storage.ts';

/** A setting that is kept in this browser, or for this visit only where storage is blocked. */
export class Remembered<Value extends string | number | boolean> {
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

/** Text that is read afresh each time, since other tabs change it too. */
export const sharedByTabs = (key: string): { value: string } => ({
  get value() {
    return readJson<string>(storage, key) ?? '';
  },
  set value(text) {
    writeJson(storage, key, text);
  },
});
