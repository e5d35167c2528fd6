/** A setting that is kept in this browser, or for this visit only where storage is blocked. */
export class Remembered<Value extends string | number | boolean> {
  readonly #key: string;
  #value: Value;

  /** A stored value of another type, or outside `allowed`, counts as missing. */
  constructor(key: string, initial: Value, allowed?: readonly Value[]) {
    let value = initial;
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (allowed ? allowed.includes(stored) : typeof stored === typeof initial) value = stored;
    } catch {
      // The initial value stands.
    }
    this.#key = key;
    this.#value = $state(value);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // It lasts for this visit.
    }
  }
}

/** Text that is read afresh each time, since other tabs change it too. */
export const sharedByTabs = (key: string): { value: string } => ({
  get value() {
    return new Remembered<string>(key, '').value;
  },
  set value(text) {
    new Remembered<string>(key, '').value = text;
  },
});
