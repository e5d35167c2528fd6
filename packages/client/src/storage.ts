/** Text that outlasts the page and that all tabs share, as in the browser's `localStorage`. */
export interface DeviceStorage {
  get(key: string): string | null;
  /** Null removes the key. */
  set(key: string, text: string | null): void;
  keys(): string[];
}

/** Null if the key is missing or does not hold JSON. */
export function readJson<Value>(storage: DeviceStorage, key: string): Value | null {
  try {
    return JSON.parse(storage.get(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeJson(storage: DeviceStorage, key: string, value: unknown): void {
  storage.set(key, value === null ? null : JSON.stringify(value));
}
