// All of playing without a connection that a first visit loads.
import { dev } from '$app/environment';
import { storage } from '$lib/ui/storage.ts';

let timer: ReturnType<typeof setTimeout> | undefined;
let installPrompt: Event | undefined;

// Held back until the first city is cleared.
addEventListener('beforeinstallprompt', (event) => (installPrompt = event).preventDefault());

const run = (step: 'register' | 'resume') =>
  import('./register.ts').then((module) => module[step](() => installPrompt)).catch(() => {});

/** Before the first page, on a device that may have to do without the server. */
export const resumeOffline = (): unknown =>
  (storage.get('offline') ?? storage.get('unsent')) && run('resume');

/** Begins to keep the game on the device after this long, unless it is put off again. */
export function keepOfflineIn(ms: number): void {
  clearTimeout(timer);
  // Plain http has no service workers.
  if (!dev && navigator.serviceWorker) timer = setTimeout(run, ms, 'register');
}
