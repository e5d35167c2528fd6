<!-- @component A settled race: the places, and what it did to the player's rating and rivalries. -->
<script lang="ts">
  import { LIMITS, type MatchView } from '@raiders/protocol';
  import AddFriend from '$lib/common/friends/AddFriend.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Standings from '$lib/play/rivals/Standings.svelte';
  import RatingResult from '../../RatingResult.svelte';
  import Rivalry from './Rivalry.svelte';

  let { match, missedClearAt }: { match: MatchView; missedClearAt?: number } = $props();

  const { rating, walkover } = $derived(match.seats[match.seat ?? -1]?.result?.reward ?? {});
  const inhuman = $derived(
    match.setup.mode === 'race' &&
      match.setup.rated &&
      match.seats.some(({ result }) => result?.place === 1 && result.reward.unranked),
  );
  /** The accounts that the player has just raced, by their runs. */
  const rivals = $derived(
    new Map(
      match.seats.flatMap(({ racer, runId }, seat) => {
        const rival = match.seat !== null && seat !== match.seat && racer.kind === 'player';
        return rival && racer.player?.guest === false ? [[runId, racer.player]] : [];
      }),
    ),
  );
  /** With several rivals, each head-to-head record goes in that rival's row, to fit a phone. */
  const isCrowd = $derived(match.seats.length > 2);
</script>

<div class="stack centered" style:--gap="0.5rem">
  <Standings view={match} {missedClearAt}>
    {#snippet detail(runId)}{const player = $derived(
        rivals.get(runId),
      )}{#if player && isCrowd}<Rivalry {player} brief />{/if}{/snippet}
    {#snippet action(runId)}{const player = $derived(
        rivals.get(runId),
      )}{#if player && isCrowd}<AddFriend {player} brief />{/if}{/snippet}
  </Standings>
  {#if rating}
    <RatingResult {rating} />
  {:else if match.setup.mode === 'race' && match.setup.paired && !match.setup.rated}
    <p class="muted">{t.race.unrated.pair(LIMITS.ratedRacesPerPairPerDay)}</p>
  {:else if walkover || inhuman}
    <p class="muted">{walkover ? t.race.walkover : t.race.inhuman}</p>
  {/if}
  {#each isCrowd ? [] : rivals.values() as player (player.id)}<div class="rivalry">
      <Rivalry {player} /><AddFriend {player} />
    </div>{/each}
</div>

<style>
  .rivalry {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-left: 0.4rem;
    white-space: nowrap;
  }
</style>
