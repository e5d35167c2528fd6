// All of playing without a connection that a first visit loads.
import { dev } from '$app/environment';
import { sharedByTabs } from '$lib/ui/remembered.svelte.ts';

const isSetUp = sharedByTabs('offline');
const loadDevice = () => import('./device.svelte.ts');
const sayNoStorage = async () => (await loadDevice()).sayNoStorage();

let timer: ReturnType<typeof setTimeout> | undefined;
let installPrompt: Event | undefined;

// Held back until the first city is cleared.
addEventListener('beforeinstallprompt', (event) => (installPrompt = event).preventDefault());

/** Before the first page, on a device that may have to do without the server. */
export async function resumeOffline(): Promise<void> {
  if (isSetUp.value) await setUp().catch(() => {});
}

/** Begins to keep the game on the device after this long, unless it is put off again. */
export function keepOfflineIn(ms: number): void {
  clearTimeout(timer);
  // Plain http has no service workers.
  if (dev || !navigator.serviceWorker) return;
  timer = setTimeout(() => register().catch(() => {}), ms);
}

async function register(): Promise<void> {
  navigator.serviceWorker.onmessage = sayNoStorage;
  const answer = await navigator.serviceWorker
    .register('/service-worker.js')
    .catch((error: unknown) => error);
  if (answer instanceof DOMException) await sayNoStorage();
  else if (answer instanceof ServiceWorkerRegistration) await setUp();
}

async function setUp(): Promise<void> {
  (await loadDevice()).start(() => installPrompt);
  isSetUp.value = 'yes';
}
