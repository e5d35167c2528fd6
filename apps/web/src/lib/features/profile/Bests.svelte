<script lang="ts">
  import { medalOfLevel } from '@raiders/engine';
  import { formatDuration, levelLeaderboard, type Profile } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Stars from '$lib/kit/Stars.svelte';

  let { levels }: { levels: Profile['levels'] } = $props();

  /** Two rows or so; a longer list starts folded. */
  const FEW = 10;
</script>

<details open={levels.length <= FEW}>
  <summary class="centered">{t.profile.bests}</summary>
  <ul class="cards">
    {#each levels as { number, stars, bestScore, bestTimeMs, editionTimes, crown } (number)}
      {const medal = $derived(medalOfLevel(number, editionTimes))}
      {const edition = $derived(Math.max(1, ...Object.keys(editionTimes).map(Number)))}
      <li>
        <a href="/leaderboards?board={levelLeaderboard(number, edition)}">
          <small>
            {t.common.level(number)}
            {#if crown}<img
                src="/art/crown.svg"
                alt={t.journey.crowned}
                width="16"
                height="16"
              />{/if}
          </small>
          <Stars count={stars} size={16} />
          <strong>{bestScore === null ? '—' : formatNumber(bestScore)}</strong>
          <small class="muted">
            {#if medal}
              <img
                src="/art/medals/{medal}.svg"
                alt={t.medals.names[medal]}
                width="18"
                height="18"
              />
            {/if}
            {bestTimeMs === null ? '—' : formatDuration(bestTimeMs)}
          </small>
        </a>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    margin-top: -0.6rem;
  }

  ul {
    gap: 0.35rem;
    --card: 4.4rem;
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

  .muted {
    display: flex;
    align-items: center;
  }

  a:hover {
    background: #fffcf3;
  }
</style>
