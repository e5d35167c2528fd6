<!-- @component The player's record against an account. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { shownName } from '$lib/common/players/names.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  /** With `brief`, it stands under the player's name. */
  let { player, brief = false }: { player: Player; brief?: boolean } = $props();

  const accountName = $derived(player.name);
  const name = $derived(shownName(player));
</script>

<small>
  {#await api( 'GET /api/players/:name', { params: { name: accountName } } ).catch(() => null) then profile}
    {#if profile}{const { wins, losses } = $derived(profile.headToHead)}{brief
        ? t.race.record(wins, losses)
        : t.race.headToHead(name, wins, losses)}{/if}
  {/await}
</small>

<style>
  small {
    flex: 1;
    font-weight: 700;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
