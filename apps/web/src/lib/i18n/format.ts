import { serverNow } from '$lib/session/clock.svelte.ts';
import { i18n, LOCALES } from './index.svelte.ts';

const locale = () => LOCALES[i18n.language].tag;

export const formatNumber = (value: number): string => value.toLocaleString(locale());

// The first call loads the locale's data, which should not wait for the moment a board appears.
setTimeout(() => formatNumber(0));

/** "1:05", or "3:01:05" from an hour up. Parts of a second are dropped. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number) => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** A moment, as a date where the player is. */
export const formatDate = (at: number): string =>
  new Date(at).toLocaleDateString(locale(), { dateStyle: 'medium' });

/** A daily board's day, such as "2027-01-31", which is the same everywhere. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone: 'UTC' });

/** "5 minutes ago", or the date after a week. */
export function formatAgo(at: number): string {
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' });
  const minutes = Math.floor((serverNow() - at) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return i18n.t.common.justNow;
  if (hours < 1) return words.format(-minutes, 'minute');
  if (hours < 24) return words.format(-hours, 'hour');
  return hours < 7 * 24 ? words.format(-Math.floor(hours / 24), 'day') : formatDate(at);
}
