<script lang="ts">
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import PlayerLink from '$lib/ui/PlayerLink.svelte';
  import type { Leaderboard } from '@raiders/protocol';
  import { isWeekly, type Board } from './boards.ts';
  import { figureOf } from './figure.ts';
  import type { Listing } from './listing.svelte.ts';
  import Parts from './Parts.svelte';
  import { words } from './words.ts';

  interface Props {
    label: string;
    entries: Leaderboard['entries'];
    board: Board;
    listing: Listing;
  }

  let { label, entries, board, listing }: Props = $props();

  const MEDALS = 3;
  const t = $derived(words.t);
  const myId = $derived(listing.first.me?.entry.player.id);
</script>

<ol class="stack" aria-label={label}>
  {#each entries as entry (entry.player.id)}
    {const { rank, player, score, timeMs, depth, runId } = $derived(entry)}
    {const parts = $derived(listing.opened?.playerId === player.id ? listing.opened.parts : null)}
    <li data-rank={rank} aria-current={player.id === myId || undefined}>
      <span class="rank" role="img" aria-label={t.rank(formatNumber(rank))}>
        {#if rank <= MEDALS}
          <img src="/art/medal-{rank}.svg" alt="" width="36" height="36" />
        {:else}
          {formatNumber(rank)}
        {/if}
      </span>
      <PlayerLink {player}>
        <span class="score">{figureOf(entry)}</span>
        {(timeMs ?? depth) !== undefined && board.kind !== 'sprint'
          ? `· ${formatNumber(score)}`
          : ''}
        {player.id === myId ? `· ${i18n.t.common.you}` : ''}
      </PlayerLink>
      <!-- A total, an average, an expedition or a rating is no one run's, so no one replay stands for it. -->
      {#if board.kind === 'campaign' || isWeekly(board)}
        <Button
          variant="quiet"
          size="small"
          icon={parts ? 'close' : 'more'}
          label={t.runsOf(shownName(player))}
          aria-expanded={parts !== null}
          onclick={() => listing.toggle(player.id)}
        />
        {#if parts}<Parts {parts} />{/if}
      {:else if runId && board.kind !== 'rating'}
        <Button
          variant="quiet"
          size="small"
          icon="play"
          label={t.watch(shownName(player))}
          href="/replay/{runId}"
        />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.3rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: calc(0.45 * var(--snug));
    padding: calc(0.3 * var(--snug)) calc(0.45 * var(--snug));
    border-radius: var(--radius);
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

  span {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .rank {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 36px;
  }

  .score {
    color: var(--accent);
    font-size: 1rem;
  }
</style>
