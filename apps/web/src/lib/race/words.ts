import en from '$lib/i18n/en/race.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/race.ts';

export const words = screenWords({ en, zh });
