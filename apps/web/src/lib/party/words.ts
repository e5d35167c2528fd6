import en from '$lib/i18n/en/party.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/party.ts';

export const words = screenWords({ en, zh });
