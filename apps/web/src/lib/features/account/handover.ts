import type { PlayerSummary } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';

/** In two halves, which are easier to read out. */
export const formatCode = (code: string): string => code.replace(/^.{5}/, '$&-');

export const describeSummary = (summary: PlayerSummary): string =>
  (['games', 'stars', 'clubs'] as const)
    .flatMap((part) => (summary[part] > 0 ? t.devices[part](summary[part]) : []))
    .join(' · ');
