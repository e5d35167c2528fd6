// Pinned at 1.5.0, which ships no types: 1.6 crashes Node 20 on import.
declare module 'fs-native-extensions' {
  export function tryLock(file: number, options?: { shared: boolean }): boolean;
  export function waitForLock(file: number, options: { shared: boolean }): Promise<void>;
}
