import { setTimeout as pause } from 'node:timers/promises';

/** Resolves with the condition's first truthy value. */
export async function until<T>(
  condition: () => T | Promise<T>,
  timeoutMs = 20_000,
  everyMs = 5,
): Promise<NonNullable<T>> {
  // Made here, so that its stack names the caller.
  const timeout = new Error(`Timed out waiting for ${String(condition)}`);
  for (
    const deadline = performance.now() + timeoutMs;
    performance.now() < deadline;
    await pause(everyMs)
  ) {
    const value = await condition();
    if (value) return value;
  }
  throw timeout;
}
