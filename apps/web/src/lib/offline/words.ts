import en from '$lib/i18n/en/offline.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/offline.ts';

export const words = screenWords({ en, zh });
