import type { Player } from '@raiders/engine';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import { guest } from '$lib/common/players/guest.svelte.ts';
import { nextPath } from '$lib/common/players/links.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { storage } from '$lib/kit/storage.svelte.ts';
import { api } from '$lib/session/api.ts';
import { practiceKey } from '$lib/session/practice.ts';
import { session } from '$lib/session/session.svelte.ts';
import { unsavedCode } from './recovery.svelte.ts';

/** Carries the typed name from one form to the next, without putting it in the URL. */
export const typed = $state({ name: '' });

/** Goes on from a finished form, replacing it in the history so that Back skips it. */
export const goToNextPage = (): Promise<void> => goto(nextPath(page.url), { replaceState: true });

/** Runs a request that signs in. A guest's drills, which only this browser has, come along. */
export async function signInWith<Next extends Player>(request: () => Promise<Next>): Promise<Next> {
  const before = session.account || guest.isBorrowed ? null : practiceKey(session.player?.id);
  const player = await session.change(request);
  const drills = before && storage.get(before);
  if (before && drills && !storage.get(practiceKey(player.id))) {
    storage.set(practiceKey(player.id), drills);
    storage.set(before, null);
  }
  return player;
}

async function endSession(request: () => Promise<unknown>): Promise<void> {
  await session.change(() => request().then(() => null));
  unsavedCode.forget();
}

/** Runs a request that ends the session, and goes home as a visitor. */
export async function signOutWith(
  request: () => Promise<unknown>,
  farewell: string,
): Promise<void> {
  await endSession(request);
  toast(farewell);
  await goto('/', { replaceState: true });
}

/** Asks first if games would be left unsent. With `stay`, the page stays open. */
export async function signOut({ everywhere = false, stay = false } = {}): Promise<void> {
  if (!((await session.device?.maySignOut()) ?? true)) return;
  const request = () => api(everywhere ? 'DELETE /api/sessions' : 'DELETE /api/sessions/current');
  await (stay ? endSession(request) : signOutWith(request, t.account.goodbye));
}
