<script lang="ts">
  import type { Leaderboard } from '@raiders/protocol';
  import { figureOf } from '$lib/common/leaderboards/leaders.ts';
  import { isWeekly, type LeaderboardId } from '$lib/common/leaderboards/names.ts';
  import Medal from '$lib/common/players/Medal.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import PlayerLink from '$lib/common/players/PlayerLink.svelte';
  import TierEmblem from '$lib/common/ratings/TierEmblem.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import EntryRuns from './EntryRuns.svelte';
  import type { Listing } from './listing.svelte.ts';

  interface Props {
    label: string;
    entries: Leaderboard['entries'];
    leaderboard: LeaderboardId;
    listing: Listing;
  }

  let { label, entries, leaderboard, listing }: Props = $props();

  const myId = $derived(listing.first.me?.entry.player.id);
</script>

<ol class="rows" aria-label={label}>
  {#each entries as entry (entry.player.id)}
    {const { rank, player, score, timeMs, depth, runId } = $derived(entry)}
    {const parts = $derived(listing.opened?.playerId === player.id ? listing.opened.parts : null)}
    <li class="row" data-rank={rank} aria-current={player.id === myId || undefined}>
      <Medal place={rank} label={t.leaderboards.rank(formatNumber(rank))} />
      <PlayerLink {player}>
        <span class="score">{figureOf(entry)}</span>
        {(timeMs ?? depth) !== undefined && leaderboard.kind !== 'sprint'
          ? `· ${formatNumber(score)}`
          : ''}
        {player.id === myId ? `· ${t.common.you}` : ''}
      </PlayerLink>
      <!--
        A total, an average or an expedition is made of several runs, so it opens a list of replays.
      -->
      {#if leaderboard.kind === 'campaign' || isWeekly(leaderboard)}
        <Button
          variant="quiet"
          size="small"
          icon={parts ? 'close' : 'more'}
          label={t.leaderboards.runsOf(shownName(player))}
          aria-expanded={parts !== null}
          onclick={() => listing.toggle(player.id)}
        />
        {#if parts}<EntryRuns {parts} />{/if}
      {:else if leaderboard.kind === 'rating'}
        <span class="tier"><TierEmblem rating={score} size={40} /></span>
      {:else if runId}
        <Button
          variant="quiet"
          size="small"
          icon="play"
          label={t.leaderboards.watch(shownName(player))}
          href="/replay/{runId}"
        />
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    flex-wrap: wrap;
    background: linear-gradient(90deg, var(--metal, transparent), transparent 75%) var(--well);
  }

  [data-rank='1'] {
    --metal: #ffcf4d;
  }

  [data-rank='2'] {
    --metal: #d3d9e8;
  }

  [data-rank='3'] {
    --metal: #f0b488;
  }

  [aria-current] {
    background-color: #fffcf3;
    box-shadow: 0 0 0 2px var(--red);
  }

  /* It takes the free room from the name, and so stands beside it. */
  .tier {
    flex: 1000 0 auto;
  }

  li:has(.tier) {
    flex-wrap: nowrap;
  }

  li:has(.tier) > :global(a) {
    flex-basis: auto;
  }

  .score {
    color: var(--accent);
    font-size: 1rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
</style>
