import { serverNow } from './clock.svelte.ts';
import { i18n, t } from './i18n.svelte.ts';

export const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const today = (): string => dayAt(serverNow());
export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

/** Making a format takes far longer than using it, and `toLocaleString` makes one at each call. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatAs(at: number | string, options: Intl.DateTimeFormatOptions): string {
  const key = i18n.locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(i18n.locale, options);
  formats.set(key, format);
  return format.format(new Date(at));
}

/** A moment, as a date where the player is. */
export const formatDate = (at: number): string => formatAs(at, { dateStyle: 'medium' });

export const formatMoment = (at: number): string =>
  formatAs(at, { dateStyle: 'medium', timeStyle: 'short' });

/** A daily board's day, such as "2027-01-31", which is the same everywhere. */
export const formatDay = (day: string): string =>
  formatAs(day, { dateStyle: 'medium', timeZone: 'UTC' });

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

export const isDay = (text: string): boolean =>
  Boolean(Date.parse(text)) && addDays(text, 0) === text;
