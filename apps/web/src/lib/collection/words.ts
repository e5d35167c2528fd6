import en from '$lib/i18n/en/collection.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/collection.ts';

export const words = screenWords({ en, zh });
