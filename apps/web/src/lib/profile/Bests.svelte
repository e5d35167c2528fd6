<script lang="ts">
  import { levelLeaderboard, type Profile } from '@raiders/protocol';
  import { formatDuration, formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Stars from '$lib/ui/Stars.svelte';
  import { words } from './words.ts';

  let { levels }: { levels: Profile['levels'] } = $props();

  /** Two rows or so; a longer list starts folded. */
  const FEW = 10;
</script>

<details open={levels.length <= FEW}>
  <summary>{words.t.bests}</summary>
  <ul>
    {#each levels as { number, stars, bestScore, bestTimeMs } (number)}
      <li>
        <a href="/leaderboards?board={levelLeaderboard(number)}">
          <small>{i18n.t.common.level(number)}</small>
          <Stars count={stars} size={16} />
          <strong>{formatNumber(bestScore)}</strong>
          <small class="muted">{formatDuration(bestTimeMs)}</small>
        </a>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    margin-top: -0.6rem;
  }

  summary {
    font-weight: 700;
    line-height: var(--touch);
    text-align: center;
    cursor: pointer;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    gap: 0.35rem;
  }

  a {
    display: grid;
    justify-items: center;
    padding: 0.35rem 0;
    border-radius: 10px;
    background: var(--well);
    color: inherit;
    font-size: 0.9375rem;
    text-decoration: none;
  }

  a:hover {
    background: #fffcf3;
  }
</style>
