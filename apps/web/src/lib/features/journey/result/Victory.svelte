<!-- @component A cleared level: its stars, score and rewards, and then any relic that it won. -->
<script lang="ts">
  import { medalTimeOf, ROUTE, stageOf, type Level } from '@raiders/engine';
  import type { CampaignView, RunResult } from '@raiders/protocol';
  import GemShower from '$lib/board/GemShower.svelte';
  import MedalNews from '$lib/common/medals/MedalNews.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import ScoreSheet from '$lib/play/solo/ScoreSheet.svelte';
  import { MOST_STARS, progressAt, starsAt } from '$lib/session/progress.ts';
  import { describeCrown } from '../level/crown.ts';
  import Gift from '../level/Gift.svelte';
  import Celebration from './Celebration.svelte';
  import Earned from './Earned.svelte';
  import Rank from './Rank.svelte';
  import RelicFound from './RelicFound.svelte';
  import StarReveal from './StarReveal.svelte';

  interface Props {
    level: Level;
    /** The edition that was played. For a game that was paused for long, it may be an old one. */
    edition: number;
    campaign: CampaignView;
    /** The player's progress before this run. */
    before: CampaignView;
    result: RunResult;
    /** Empty until the server has the run. */
    runId: string;
    onagain: () => Promise<void>;
  }
  let { level, edition, campaign, before, result, runId, onagain }: Props = $props();

  const number = $derived(level.number);
  const stage = $derived(stageOf(number));
  const { stars = 1, firstClear, newBest, crown, unranked } = $derived(result.reward);
  const nextStar = $derived(
    edition === level.edition && level.stars[Math.max(stars, starsAt(campaign, number)) - 1],
  );
  const wonRelic = $derived(firstClear && number === stage.levels.at(-1));
  const medalTimeIn = (journey: CampaignView) =>
    medalTimeOf(level, progressAt(journey, number)?.editionTimes);
  const onward = $derived.by(() => {
    if (campaign.treasure) return '/campaign';
    // The campaign may not have been fetched again since this clear.
    return `/campaign/${ROUTE[Math.max(ROUTE.indexOf(campaign.next), ROUTE.indexOf(number) + 1)]}`;
  });
  /** While the relic dialog is shown, the path that the player chose to go to next. */
  let presenting = $state<string | null>(null);

  const leadTo = (href: string) => (wonRelic ? { onclick: () => (presenting = href) } : { href });
</script>

{#if presenting}
  <RelicFound {stage} onward={presenting} />
{:else}
  <Celebration title={t.journey.cheers[stars - 1] ?? ''}>
    <div class="stack">
      <div class="stars">
        <StarReveal count={stars} />
        {#if newBest && !firstClear}<b>{t.journey.newBest}</b>{/if}
        {#if nextStar}<small class="muted">
            {unranked === 'relaxed'
              ? t.journey.relaxedStars
              : t.journey.nextStar(formatNumber(nextStar))}
          </small>{/if}
        {#if stars === MOST_STARS}
          <GemShower gems={level.gems} count={24} seconds={0.4} delay={1.2} />
        {/if}
      </div>
      <ScoreSheet {result} />
    </div>
    <div class="stack">
      {#if before.treasure && !progressAt(before, number)?.crown}
        <Gift
          art="/art/{crown ? 'crown' : 'crown-empty'}.svg"
          name={crown ? t.journey.crownWon : t.journey.crown}
          text={describeCrown(level.crown)}
        />
      {:else}
        <MedalNews
          times={level.medals}
          beforeMs={medalTimeIn(before)}
          bestMs={medalTimeIn(campaign)}
        />
      {/if}
      <Earned gifts={result.reward.props} />
      <div class="actions">
        <!-- Replaces this level in the history, so that Back leads to the map. -->
        <Button size="large" {...leadTo(onward)} replace>
          {t.home.continue}
        </Button>
        {#if !wonRelic}<Button variant="secondary" size="small" icon="restart" onclick={onagain}>
            {t.journey.again}
          </Button>{/if}
        {#if runId}
          <Button
            variant="secondary"
            size="small"
            icon="eye"
            label={t.journey.watch}
            {...leadTo(`/replay/${runId}`)}
          />
        {/if}
        <Button
          variant="secondary"
          size="small"
          icon="map"
          label={t.campaign.map}
          {...leadTo('/campaign')}
        />
      </div>
      {#if !unranked && !runId}<small class="muted centered">{t.standing.unsent}</small>
      {:else if !unranked && !wonRelic}<Rank level={number} {edition} />{/if}
    </div>
  </Celebration>
{/if}

<style>
  .stars {
    position: relative;
    margin-top: -0.5rem;
  }
  b {
    position: absolute;
    right: -0.6rem;
    bottom: -1rem;
    padding: 0.1em 0.6em;
    border: 2px solid var(--gold-light);
    border-radius: 0.5em;
    background: var(--red);
    box-shadow: 0 2px 4px #0005;
    color: #fff;
    font-size: 0.85rem;
    rotate: -8deg;
    animation: pop-in 0.4s 1.2s var(--spring) backwards;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.8rem 0.5rem;
  }
  .actions > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
