import { createApi, Outbox } from '@raiders/client';
import { Refusal } from '@raiders/protocol';
import { setClockBy } from '$lib/kit/clock.svelte.ts';
import { explain } from '$lib/kit/errors.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { storage } from '$lib/kit/storage.svelte.ts';

export const api = createApi(
  async (path, init) => {
    const response = await fetch(path, init);
    setClockBy(response);
    return response;
  },
  (busy) => toast(explain(busy), 'news'),
);

/** The queue of moves that have not reached the server, from every page and tab. */
export const outbox = new Outbox(api, storage, (answer) => {
  if (answer instanceof Refusal) toast(`${t.play.notTaken} ${explain(answer)}`, 'error');
  else if (answer.as !== 'in-time')
    toast(t.play[answer.as === 'late' ? 'rescued' : 'delayed'], 'news');
});
