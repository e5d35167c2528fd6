import en from '$lib/i18n/en/replay.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/replay.ts';

export const words = screenWords({ en, zh });
