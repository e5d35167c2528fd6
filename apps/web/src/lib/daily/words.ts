import en from '$lib/i18n/en/daily.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/daily.ts';

export const words = screenWords({ en, zh });
