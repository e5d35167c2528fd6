import type { Player } from '@raiders/engine';
import { nameKey, type ClubView } from '@raiders/protocol';
import { shownName } from '$lib/common/players/names.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

export const SCENE = 'isfahan';

/** Most members are guests, so one is marked as such only if another member has the same name. */
export function namesIn({ table }: ClubView): (player: Player | null) => string {
  const counts = new Map<string, number>();
  for (const key of table.map(({ player }) => nameKey(player.name)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return (player) => {
    if (!player) return t.common.deletedPlayer;
    const isShared = (counts.get(nameKey(player.name)) ?? 0) > 1;
    return shownName(isShared ? player : { name: player.name });
  };
}
