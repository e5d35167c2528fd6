import en from '$lib/i18n/en/profile.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/profile.ts';

export const words = screenWords({ en, zh });
