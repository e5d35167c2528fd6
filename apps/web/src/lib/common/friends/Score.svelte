<!-- @component The player's record against a rival, as on a scoreboard. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Avatar from '../players/Avatar.svelte';
  import { shownName } from '../players/names.ts';

  let { rival, wins, losses }: { rival: Player; wins: number; losses: number } = $props();
</script>

<p role="img" aria-label={t.friends.recordAgainst(shownName(rival), wins, losses)}>
  <span>
    <Avatar player={session.player ?? undefined} size={48} /><small class="ellipsis">
      {t.common.you}
    </small>
  </span>
  <b class="big-figure">{formatNumber(wins)} : {formatNumber(losses)}</b>
  <span>
    <Avatar player={rival} size={48} /><small class="ellipsis" translate="no">
      {shownName(rival)}
    </small>
  </span>
</p>

<style>
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
  }
  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  small {
    color: var(--text);
    max-width: 100%;
    font-weight: 700;
  }
</style>
