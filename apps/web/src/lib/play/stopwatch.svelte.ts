const TICK_MS = 100;

/**
 * Counts the time for which `isRunning` holds and the page is in sight. Create it while a
 * component starts.
 */
export function stopwatch(isRunning: () => boolean): { ms: number } {
  let ms = $state(0);
  $effect(() => {
    if (!isRunning()) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // A locked phone runs no timers, so a long gap means that the player was away.
      if (!document.hidden) ms += Math.min(now - last, 5 * TICK_MS);
      last = now;
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  return {
    get ms() {
      return ms;
    },
    set ms(value) {
      ms = value;
    },
  };
}
