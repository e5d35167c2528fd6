import en from '$lib/i18n/en/guide.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/guide.ts';

export const words = screenWords({ en, zh });
