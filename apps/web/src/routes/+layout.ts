import { i18n } from '$lib/i18n/index.svelte.ts';
import { resumeOffline } from '$lib/offline/start.ts';

export const ssr = false;

export async function load(): Promise<void> {
  await Promise.all([i18n.start(), resumeOffline()]);
}
