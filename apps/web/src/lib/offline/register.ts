import { upgradeStorage } from '@raiders/client';
import { outbox } from '$lib/session/outbox.ts';
import { session } from '$lib/session/session.svelte.ts';
import { sharedByTabs } from '$lib/ui/remembered.svelte.ts';
import { storage } from '$lib/ui/storage.ts';
import { Device } from './device.svelte.ts';
import { sayNoStorage } from './shelf.ts';

type InstallPrompt = () => Event | undefined;

/** Has the service worker keep the game's files, and the device all else. */
export async function register(installPrompt: InstallPrompt): Promise<void> {
  // Its only message is that storage has failed.
  navigator.serviceWorker.onmessage = sayNoStorage;
  const answer = await navigator.serviceWorker
    .register('/service-worker.js')
    .catch((error: unknown) => error);
  if (answer instanceof DOMException) sayNoStorage();
  else if (answer instanceof ServiceWorkerRegistration) startDevice(installPrompt);
}

/** Runs before the first page on a device that has been here before. */
export function resume(installPrompt: InstallPrompt): void {
  upgradeStorage(storage, outbox);
  if (sharedByTabs('offline').value) startDevice(installPrompt);
}

function startDevice(installPrompt: InstallPrompt): void {
  if (session.device) return;
  addEventListener('storagefailed', sayNoStorage);
  session.device = new Device(installPrompt);
  sharedByTabs('offline').value = 'yes';
}
