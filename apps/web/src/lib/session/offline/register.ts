import { upgradeStorage } from '@raiders/client';
import { t } from '$lib/kit/i18n.svelte.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { sharedByTabs, storage } from '$lib/kit/storage.svelte.ts';
import { outbox } from '../api.ts';
import { session } from '../session.svelte.ts';
import { Device } from './device.svelte.ts';

type InstallPrompt = () => Event | undefined;

/** Registers the service worker, which caches the game's files, and then turns on offline play. */
export async function register(installPrompt: InstallPrompt): Promise<void> {
  // Its only message is that storage has failed.
  navigator.serviceWorker.onmessage = reportNoStorage;
  const answer = await navigator.serviceWorker
    .register('/service-worker.js')
    .catch((error: unknown) => error);
  if (answer instanceof DOMException) reportNoStorage();
  else if (answer instanceof ServiceWorkerRegistration) startDevice(installPrompt);
}

/** Runs before the first page, on a device that has offline data. */
export function resume(installPrompt: InstallPrompt): void {
  upgradeStorage(storage, outbox);
  if (sharedByTabs('offline').value) startDevice(installPrompt);
}

function startDevice(installPrompt: InstallPrompt): void {
  if (session.device) return;
  addEventListener('storagefailed', reportNoStorage);
  session.device = new Device(installPrompt);
  sharedByTabs('offline').value = 'yes';
}

/** Tells the player once. A cookie remembers that, since storage is what has failed. */
export function reportNoStorage(): void {
  if (document.cookie.includes('raiders_no_storage')) return;
  document.cookie = `raiders_no_storage=1; path=/; max-age=${30 * 24 * 3600}; samesite=lax`;
  toast(t.offline.noStorage, 'news');
}
