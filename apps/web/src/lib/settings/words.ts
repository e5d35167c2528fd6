import en from '$lib/i18n/en/settings.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/settings.ts';

export const words = screenWords({ en, zh });
