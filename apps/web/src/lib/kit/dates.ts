import { serverNow } from './clock.svelte.ts';
import { i18n, t } from './i18n.svelte.ts';

export const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const today = (): string => dayAt(serverNow());
export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

/** A moment, as a date where the player is. */
export const formatDate = (at: number): string =>
  new Date(at).toLocaleDateString(i18n.locale, { dateStyle: 'medium' });

export const formatMoment = (at: number): string =>
  new Date(at).toLocaleString(i18n.locale, { dateStyle: 'medium', timeStyle: 'short' });

/** A daily board's day, such as "2027-01-31", which is the same everywhere. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(i18n.locale, { dateStyle: 'medium', timeZone: 'UTC' });

/** "5 minutes ago", or the date after a week. */
export function formatAgo(at: number): string {
  const relative = new Intl.RelativeTimeFormat(i18n.locale, { numeric: 'auto' });
  const minutes = Math.floor((serverNow() - at) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return t.common.justNow;
  if (hours < 1) return relative.format(-minutes, 'minute');
  if (hours < 24) return relative.format(-hours, 'hour');
  return hours < 7 * 24 ? relative.format(-Math.floor(hours / 24), 'day') : formatDate(at);
}
