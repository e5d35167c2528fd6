import type { Unranked } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';

/** A run's standing in a word or two, for a list. `RunNote` has the sentence. */
export const briefStanding = (unranked: Unranked): string =>
  t.standing.brief[unranked === 'struck' || unranked === 'held' ? unranked : 'other'];
