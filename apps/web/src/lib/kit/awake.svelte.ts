/* eslint-disable floor/functions -- where wake locks are missing, the screen sleeps as usual */
import { on } from 'svelte/events';

/**
 * Keeps the screen on while the component is mounted and `isWanted` holds. Call it while a component
 * starts. Plain http has no wake locks.
 */
export function keepAwake(isWanted = () => true): void {
  const wanted = $derived(isWanted());
  $effect(() => {
    if (!wanted) return;

    const request = () => navigator.wakeLock?.request('screen').catch(() => {});
    let lock = request();
    // The browser releases the lock whenever the page is hidden.
    const unlisten = on(document, 'visibilitychange', () => document.hidden || (lock = request()));
    return () => {
      unlisten();
      void lock?.then((held) => held?.release());
    };
  });
}
