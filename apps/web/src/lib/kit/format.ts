import { i18n } from './i18n.svelte.ts';

export const formatNumber = (value: number): string => value.toLocaleString(i18n.locale);

// The first call loads the locale's data, which should not wait for the moment a board appears.
setTimeout(() => formatNumber(0));

/** "1:05", or "3:01:05" from an hour up. Parts of a second are dropped. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number) => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** "1:05.32". As on a stopwatch, it is cut rather than rounded. */
export const formatTime = (ms: number): string =>
  `${formatDuration(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, '0')}`;
