<script lang="ts">
  import { explain } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Field from '$lib/ui/Field.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import PlayerLink from '$lib/ui/PlayerLink.svelte';
  import type { Player } from '@raiders/engine';
  import AddFriend from './AddFriend.svelte';
  import Rows from './Rows.svelte';
  import { words } from './words.ts';

  const TYPING_PAUSE_MS = 200;

  const t = $derived(words.t);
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
    label={t.find}
    type="search"
    placeholder={t.findHint}
    autocomplete="off"
    maxlength={100}
    error={found?.error ? explain(found.error) : null}
    bind:value={typed}
  />
  {#if found?.players.length}
    <Rows label={t.found}>
      {#each found.players as player (player.id)}
        <li><PlayerLink {player} /><AddFriend {player} /></li>
      {/each}
    </Rows>
  {:else if found && !found.error}
    <p class="muted" role="status">{t.nobody(shownName({ name: found.search }))}</p>
  {/if}
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
