import type { ClientInit, HandleClientError } from '@sveltejs/kit';
import { i18n } from '$lib/kit/i18n.svelte.ts';
import { resumeOfflinePlay } from '$lib/session/offline/start.ts';
import { session } from '$lib/session/session.svelte.ts';

/**
 * Done here because a `load` in any route would add SvelteKit's code for those to the first level.
 */
export const init: ClientInit = async () => {
  try {
    await Promise.all([i18n.start(), resumeOfflinePlay()]);
  } catch (error) {
    document.getElementById('splash')?.remove();
    document.getElementById('unloaded')?.removeAttribute('hidden');
    throw error;
  }
  // Not awaited, so that the page is drawn while the server answers.
  session.start(window.newGuest);
};

/** A mistyped URL shows the "not found" page, and is not worth logging. */
export const handleError: HandleClientError = ({ error, status }) => {
  if (status !== 404) console.error(error);
};
