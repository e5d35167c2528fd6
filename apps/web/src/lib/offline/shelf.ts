import { toast } from '$lib/ui/toast.svelte.ts';
import { words } from './words.ts';

/** Once. That is noted in a cookie, since storage is what has failed. */
export function sayNoStorage(): void {
  if (document.cookie.includes('raiders_no_storage')) return;
  document.cookie = `raiders_no_storage=1; path=/; max-age=${30 * 24 * 3600}; samesite=lax`;
  toast(words.t.noStorage, 'news');
}
