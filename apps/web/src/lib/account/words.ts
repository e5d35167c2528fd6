import en from '$lib/i18n/en/account.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/account.ts';

export const words = screenWords({ en, zh });
