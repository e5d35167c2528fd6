import { session } from '$lib/session/session.svelte.ts';
import { sharedByTabs } from '$lib/ui/remembered.svelte.ts';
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

export function startDevice(installPrompt: InstallPrompt): void {
  session.device ??= new Device(installPrompt);
  sharedByTabs('offline').value = 'yes';
}
