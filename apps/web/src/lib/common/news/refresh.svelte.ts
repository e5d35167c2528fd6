import { on } from 'svelte/events';
import { onNews } from './news.svelte.ts';

/**
 * Calls `reload` when news comes, when the page is shown again, and at any interval that `everyMs`
 * gives. It never does while the page is hidden. Call it while a component starts.
 */
export function keepFresh(reload: () => unknown, everyMs = (): number | null => null): void {
  const refresh = () => document.hidden || reload();
  const intervalMs = $derived(everyMs());
  onNews(refresh);
  $effect(() => on(document, 'visibilitychange', refresh));
  $effect(() => {
    if (intervalMs === null) return;
    const timer = setInterval(refresh, intervalMs);
    return () => clearInterval(timer);
  });
}
