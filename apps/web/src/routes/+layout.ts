import { i18n } from '$lib/i18n/index.svelte.ts';

export const ssr = false;

export const load = (): Promise<void> => i18n.start();
