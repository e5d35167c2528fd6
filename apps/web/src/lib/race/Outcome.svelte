<!-- @component A settled race: the places, and what it did to the player's rating and rivalries. -->
<script lang="ts">
  import AddFriend from '$lib/friends/AddFriend.svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Standings from '$lib/play/Standings.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import type { MatchView } from '@raiders/protocol';

  let { match }: { match: MatchView } = $props();

  const t = $derived(i18n.t.race);
  const rating = $derived(match.seats[match.seat ?? -1]?.result?.reward.rating);
  const change = $derived(rating ? rating.after - rating.before : 0);
  /** The names of the accounts that the player's account has just raced. */
  const rivals = $derived(
    match.seats.flatMap(({ racer }, seat) => {
      const rival = match.seat !== null && seat !== match.seat && racer.kind === 'player';
      return session.account && rival && racer.player?.guest === false ? [racer.player.name] : [];
    }),
  );
</script>

<div class="stack centered" style:--gap="0.5rem">
  <Standings view={match}>
    {#snippet rival({ racer })}
      {#if racer.kind === 'player' && racer.player}<AddFriend player={racer.player} />{/if}
    {/snippet}
  </Standings>
  {#if rating}
    <p class="rating">
      {t.rating}
      <b>{rating.after}</b>
      <b class={change < 0 ? 'down' : 'up'}>{change < 0 ? '−' : '+'}{Math.abs(change)}</b>
      {#if rating.provisional}<small class="muted">{t.provisional}</small>{/if}
    </p>
  {/if}
  {#each rivals as name (name)}
    {#await api('GET /api/players/:name', { params: { name } }) then { headToHead }}
      <small class="record">{t.headToHead(name, headToHead.wins, headToHead.losses)}</small>
    {:catch}
      <!-- The result stands without it. -->
    {/await}
  {/each}
</div>

<style>
  .rating b {
    margin-left: 0.2em;
    font: 700 1.3rem var(--display);
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  .record {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
