import type { DeviceStorage } from '@raiders/client';

/** Stands in for a browser's `localStorage`. */
export function memoryStorage(texts = new Map<string, string>()): DeviceStorage {
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => void (text === null ? texts.delete(key) : texts.set(key, text)),
    keys: () => [...texts.keys()],
  };
}
