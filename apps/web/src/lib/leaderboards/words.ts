import en from '$lib/i18n/en/leaderboards.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/leaderboards.ts';

export const words = screenWords({ en, zh });
