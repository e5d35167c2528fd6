const steps: (() => unknown)[] = [];

/** Undoes something when the innermost `withCleanup` ends, or when the benchmark is interrupted. */
export const defer = (step: () => unknown): void => void steps.push(step);

export async function withCleanup<T>(work: () => Promise<T>): Promise<T> {
  const kept = steps.length;
  try {
    return await work();
  } finally {
    await cleanUp(kept);
  }
}

export async function cleanUp(kept = 0): Promise<void> {
  while (steps.length > kept) await Promise.resolve().then(steps.pop()).catch(console.error);
}
