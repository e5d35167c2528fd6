import type { Player } from '@raiders/engine';
import type { Rivalry } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { shownName } from '../players/names.ts';

export function describeHeadStart(
  { mine, percent }: NonNullable<Rivalry['headStart']>,
  rival: Player,
): string {
  return t.friends.evenUp[mine ? 'mine' : 'theirs'](shownName(rival), percent);
}
