<!-- @component What a level asks for each star, and the player's best there. -->
<script lang="ts">
  import type { Level } from '@raiders/engine';
  import { formatDuration, type CampaignView } from '@raiders/protocol';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import { MOST_STARS, progressAt, starsAt } from '$lib/session/progress.ts';

  let { level, campaign }: { level: Level; campaign: CampaignView } = $props();

  const GEMS_SHOWN = 6;

  const stars = $derived(starsAt(campaign, level));
  const goals = $derived(relaxed.value ? t.campaign.relaxedGoals : level.stars.map(formatNumber));
  const best = $derived(progressAt(campaign, level));
</script>

<div class="gems">
  {#each level.gems.slice(-GEMS_SHOWN) as gem (gem)}<img src={gemImage(gem)} alt="" />{/each}
</div>
<ol class="well" aria-label={t.common.stars(stars, MOST_STARS)}>
  {#each [t.campaign.clear, ...goals] as goal, index (index)}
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
    <dt>{t.campaign.timeLimit}</dt>
    <dd>{relaxed.value ? '∞' : formatDuration(level.timeLimitMs)}</dd>
  </div>
  {#if best && best.bestScore !== null && best.bestTimeMs !== null}
    <div>
      <dt>{t.campaign.best}</dt>
      <dd>{formatNumber(best.bestScore)}</dd>
    </div>
    <div>
      <dt>{t.campaign.bestTime}</dt>
      <dd>{formatDuration(best.bestTimeMs)}</dd>
    </div>
  {/if}
</dl>

<style>
  .gems,
  ol,
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    column-gap: 0.3rem;
  }
  .gems {
    justify-content: center;
  }
  .gems img {
    width: calc(2.3 * var(--snug));
    height: calc(2.3 * var(--snug));
  }
  li {
    display: grid;
    flex: 1;
    justify-items: center;
    font-weight: 700;
  }
  li img {
    width: clamp(calc(2.2 * var(--snug)), 7vh, calc(3.6 * var(--snug)));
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
    .gems {
      display: none;
    }
  }
</style>
