import en from '$lib/i18n/en/admin.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/admin.ts';

export const words = screenWords({ en, zh });
