import { Outbox } from '@raiders/client';
import { Refusal } from '@raiders/protocol';
import { explain, i18n } from '$lib/i18n/index.svelte.ts';
import { storage } from '$lib/ui/storage.ts';
import { toast } from '$lib/ui/toast.svelte.ts';
import { api } from './api.ts';

/** The moves that the server lacks, whichever page or tab made them. */
export const outbox = new Outbox(api, storage, (answer) => {
  const { play } = i18n.t;
  if (answer instanceof Refusal) toast(`${play.notTaken} ${explain(answer)}`, 'error');
  else if (answer.as !== 'in-time') toast(play.taken[answer.as], 'news');
});
