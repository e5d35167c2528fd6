import { i18n } from '$lib/i18n/index.svelte.ts';
import { resumeOffline } from '$lib/offline/start.ts';
import type { ClientInit, HandleClientError } from '@sveltejs/kit';

/** No route has a `load`, which spares the first level SvelteKit's code for them. */
export const init: ClientInit = async () => {
  try {
    await Promise.all([i18n.start(), resumeOffline()]);
  } catch (error) {
    document.getElementById('splash')?.remove();
    document.getElementById('unloaded')?.removeAttribute('hidden');
    throw error;
  }
};

/** A mistyped address gets its page, and is no fault to report. */
export const handleError: HandleClientError = ({ error, status }) => {
  if (status !== 404) console.error(error);
};
