import { goto } from '$app/navigation';
import { page } from '$app/state';
import { session } from '$lib/session/session.svelte.ts';
import { nextPath } from '$lib/ui/links.ts';
import { toast } from '$lib/ui/toast.svelte.ts';

/** Leaves a finished form, which the back button then skips. */
export const moveOn = (): Promise<void> => goto(nextPath(page.url), { replaceState: true });

/** Runs a request that ends the session, and goes home as a visitor. */
export async function leave(request: () => Promise<unknown>, farewell: string): Promise<void> {
  await session.change(() => request().then(() => null));
  toast(farewell);
  await goto('/', { replaceState: true });
}
