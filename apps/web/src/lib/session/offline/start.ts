// The only part of offline play that a first visit loads. It loads the rest when that is needed.
import { dev } from '$app/environment';
import { storage } from '$lib/kit/storage.svelte.ts';

let timer: ReturnType<typeof setTimeout> | undefined;
let installPrompt: Event | undefined;

// The browser's install prompt is saved until the first city is cleared.
addEventListener('beforeinstallprompt', (event) => (installPrompt = event).preventDefault());

const loadAndRun = (step: 'register' | 'resume') =>
  import('./register.ts').then((module) => module[step](() => installPrompt)).catch(() => {});

/** Call before the first page. It loads offline play if this device has stored data for it. */
export const resumeOfflinePlay = (): unknown =>
  (storage.get('offline') ?? storage.get('unsent')) && loadAndRun('resume');

/** Postpones the setup until the returned function is called. */
export function holdOfflineSetup(): () => void {
  clearTimeout(timer);
  return () => scheduleOfflineSetup();
}

/** Sets up offline play after this delay. Another call replaces the delay. */
export function scheduleOfflineSetup(ms = 8000): void {
  clearTimeout(timer);
  // Plain http has no service workers.
  if (!dev && navigator.serviceWorker) timer = setTimeout(loadAndRun, ms, 'register');
}
