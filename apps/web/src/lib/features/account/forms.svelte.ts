/** Carries the typed name from one form to the next, without putting it in the URL. */
export const typed = $state({ name: '' });

import { goto } from '$app/navigation';
import { page } from '$app/state';
import { nextPath } from '$lib/common/players/links.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { session } from '$lib/session/session.svelte.ts';

/** Goes on from a finished form, replacing it in the history so that Back skips it. */
export const moveOn = (): Promise<void> => goto(nextPath(page.url), { replaceState: true });

/** Runs a request that ends the session, and goes home as a visitor. */
export async function leave(request: () => Promise<unknown>, farewell: string): Promise<void> {
  await session.change(() => request().then(() => null));
  toast(farewell);
  await goto('/', { replaceState: true });
}
