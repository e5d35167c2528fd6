<!-- @component What a level asks for each star, and the player's best there. -->
<script lang="ts">
  import type { Level } from '@raiders/engine';
  import { formatDuration, type CampaignView } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import { MOST_STARS, progressAt, starsAt } from '$lib/session/progress.ts';

  let { level, campaign }: { level: Level; campaign: CampaignView } = $props();

  const stars = $derived(starsAt(campaign, level.number));
  const goals = $derived(relaxed.value ? t.journey.relaxedGoals : level.stars.map(formatNumber));
  const best = $derived(progressAt(campaign, level.number));
  const bestMs = $derived(best?.editionTimes[level.edition]);
</script>

<ol class="well" aria-label={t.common.stars(stars, MOST_STARS)}>
  {#each [t.journey.clear, ...goals] as goal, index (index)}
    <li>
      <img
        src="/art/{index < stars ? 'star' : 'star-empty'}.svg"
        alt={t.common.stars(index + 1, MOST_STARS)}
      />
      {goal}
    </li>
  {/each}
</ol>
<dl>
  <div>
    <dt>{t.journey.timeLimit}</dt>
    <dd>{relaxed.value ? '∞' : formatDuration(level.timeLimitMs)}</dd>
  </div>
  {#if best?.bestScore}
    <div>
      <dt>{t.journey.best}</dt>
      <dd>{formatNumber(best.bestScore)}</dd>
    </div>
  {/if}
  {#if bestMs !== undefined}
    <div>
      <dt>{t.journey.bestTime}</dt>
      <dd>{formatDuration(bestMs)}</dd>
    </div>
  {/if}
</dl>

<style>
  ol,
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    column-gap: 0.3rem;
  }
  li {
    display: grid;
    flex: 1;
    justify-items: center;
    font-weight: 700;
  }
  li img {
    width: clamp(calc(2.2 * var(--snug)), 5.5vh, calc(3.2 * var(--snug)));
    aspect-ratio: 1;
  }
  dl div {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
  }
  dt {
    color: var(--muted);
    font-size: 0.8rem;
  }
  dd {
    font-weight: 700;
  }
  @media (max-height: 480px) {
    ol {
      padding: 0.15rem;
      font-size: 0.85rem;
    }
    li {
      display: flex;
      align-items: center;
      justify-content: center;
    }
    li img {
      width: 1.3rem;
    }
  }
</style>
