import { toast } from '$lib/ui/toast.svelte.ts';
import type { Shelf } from '@raiders/client';
import { words } from './words.ts';

/** What storage would not take lasts for this visit. */
const unsaved = new Map<string, string>();

export const shelf: Shelf = (name) => {
  const key = `offline.${name}`;
  return {
    get value() {
      try {
        return unsaved.get(key) ?? localStorage.getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    set value(text) {
      try {
        if (text) localStorage.setItem(key, text);
        else localStorage.removeItem(key);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, text);
        sayNoStorage();
      }
    },
  };
};

/** False while something would be lost with the page. */
export const isSaved = (): boolean => unsaved.size === 0;

/** Once. That is noted in a cookie, since storage is what has failed. */
export function sayNoStorage(): void {
  if (document.cookie.includes('raiders_no_storage')) return;
  document.cookie = `raiders_no_storage=1; path=/; max-age=${30 * 24 * 3600}; samesite=lax`;
  toast(words.t.noStorage, 'news');
}
