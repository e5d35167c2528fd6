<!-- @component The player's record against an account, and the way to befriend it. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import AddFriend from '$lib/common/friends/AddFriend.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  let { player }: { player: Player } = $props();

  const accountName = $derived(player.name);
  const name = $derived(shownName(player));
</script>

<div>
  <small>
    {#await api('GET /api/players/:name', { params: { name: accountName } })}
      {name}
    {:then { headToHead }}
      {t.race.headToHead(name, headToHead.wins, headToHead.losses)}
    {:catch}
      {name}
    {/await}
  </small>
  <AddFriend {player} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-left: 0.4rem;
    white-space: nowrap;
  }
  small {
    flex: 1;
    font-weight: 700;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
