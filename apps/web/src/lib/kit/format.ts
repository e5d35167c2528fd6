import { formatDuration } from '@raiders/protocol';
import { i18n } from './i18n.svelte.ts';

export const formatNumber = (value: number): string => value.toLocaleString(i18n.locale);

/** "1:05.32". As on a stopwatch, it is cut rather than rounded. */
export const formatTime = (ms: number): string =>
  `${formatDuration(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, '0')}`;
