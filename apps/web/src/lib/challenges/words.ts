import en from '$lib/i18n/en/challenges.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/challenges.ts';

export const words = screenWords({ en, zh });
