import en from '$lib/i18n/en/sprint.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/sprint.ts';

export const words = screenWords({ en, zh });
