import { explain } from '$lib/i18n/index.svelte.ts';
import { toast } from '$lib/ui/toast.svelte.ts';
import { createApi } from '@raiders/client';
import { setClockBy } from './clock.svelte.ts';

export const api = createApi(
  async (path, init) => {
    const response = await fetch(path, init);
    setClockBy(response);
    return response;
  },
  (busy) => toast(explain(busy), 'news'),
);
