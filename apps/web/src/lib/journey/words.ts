import en from '$lib/i18n/en/journey.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/journey.ts';

/** The map's, a result's and the ending's. What comes before and during a level is in `campaign`. */
export const words = screenWords({ en, zh });
