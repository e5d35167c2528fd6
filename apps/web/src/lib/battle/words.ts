import en from '$lib/i18n/en/battle.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/battle.ts';

export const words = screenWords({ en, zh });
