import en from '$lib/i18n/en/friends.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/friends.ts';

export const words = screenWords({ en, zh });
