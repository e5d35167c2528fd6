<!-- @component A settled race: the places, and what it did to the player's rating and rivalries. -->
<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Standings from '$lib/play/rivals/Standings.svelte';
  import Rivalry from './Rivalry.svelte';

  let { match, missedClearAt }: { match: MatchView; missedClearAt?: number } = $props();

  const { rating, walkover } = $derived(match.seats[match.seat ?? -1]?.result?.reward ?? {});
  const inhuman = $derived(
    match.setup.mode === 'race' &&
      match.setup.rated &&
      match.seats.some(({ result }) => result?.place === 1 && result.reward.unranked),
  );
  const change = $derived(rating ? rating.after - rating.before : 0);
  /** The accounts that the player has just raced. */
  const rivals = $derived(
    match.seats.flatMap(({ racer }, seat) => {
      const rival = match.seat !== null && seat !== match.seat && racer.kind === 'player';
      return rival && racer.player?.guest === false ? [racer.player] : [];
    }),
  );
</script>

<div class="stack centered" style:--gap="0.5rem">
  <Standings view={match} {missedClearAt} />
  {#if rating}
    <p class="rating">
      {t.race.rating}
      <b>{rating.after}</b>
      <b class={change < 0 ? 'down' : 'up'}>{change < 0 ? '−' : '+'}{Math.abs(change)}</b>
      {#if rating.provisional}<small class="muted">{t.race.provisional}</small>{/if}
    </p>
  {:else if walkover || inhuman}
    <p class="muted">{walkover ? t.race.walkover : t.race.inhuman}</p>
  {/if}
  {#each rivals as player (player.id)}<Rivalry {player} />{/each}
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
</style>
