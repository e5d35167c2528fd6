import { afterPaint } from '$lib/kit/timing.svelte.ts';

/**
 * Loads the rivals' bars once the page is drawn, so that they hold up neither it nor a countdown.
 * The game itself reports a failure.
 */
export const preloadRivals = (): void =>
  void afterPaint(() => void import('./parts.ts').catch(() => {}));
