<script lang="ts">
  import type { Player } from '@raiders/engine';
  import AddFriend from '$lib/common/friends/AddFriend.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import PlayerLink from '$lib/common/players/PlayerLink.svelte';
  import { explain } from '$lib/kit/errors.ts';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  const TYPING_PAUSE_MS = 200;

  let typed = $state('');
  let found = $state.raw<{ search: string; players: Player[]; error?: unknown } | null>(null);
  const search = $derived(typed.trim());

  async function find(wanted: string) {
    const answer = await api('GET /api/players', { query: { search: wanted } }).catch(
      (error: unknown) => ({ players: [], error }),
    );
    if (wanted === search) found = { search, ...answer };
  }

  $effect(() => {
    if (!search) return void (found = null);
    const timer = setTimeout(find, TYPING_PAUSE_MS, search);
    return () => clearTimeout(timer);
  });
</script>

<div class="stack" role="search">
  <Field
    label={t.friends.find}
    type="search"
    placeholder={t.friends.findHint}
    autocomplete="off"
    maxlength={100}
    error={found?.error ? explain(found.error) : null}
    bind:value={typed}
  />
  {#if found?.players.length}
    <ul class="rows" aria-label={t.friends.found}>
      {#each found.players as player (player.id)}
        <li class="row"><PlayerLink {player} /><AddFriend {player} /></li>
      {/each}
    </ul>
  {:else if found && !found.error}
    <p class="muted" role="status">{t.friends.nobody(shownName({ name: found.search }))}</p>
  {/if}
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
