<script lang="ts">
  import { stageOf } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';

  let { campaign, hasFailed }: { campaign?: CampaignView | null; hasFailed: boolean } = $props();

  function describePosition({ next, treasure }: CampaignView): string {
    if (treasure) return t.home.treasure;
    return `${t.story.cities[stageOf(next).place]} · ${t.common.level(next)}`;
  }
</script>

<div class="journey">
  {#if campaign && campaign.next > 1}
    <a href="/campaign">
      <Icon name="map" label={t.home.map} />
      {describePosition(campaign)}
      <img src="/art/star.svg" alt={t.home.stars} width="20" height="20" />
      {campaign.levels.reduce((sum, { stars }) => sum + stars, 0)}
      <Icon name="forward" />
    </a>
    {const onward = $derived(campaign.treasure ? '/expedition' : `/campaign/${campaign.next}`)}
    <Button size="large" wide icon="play" href={onward}>
      {campaign.treasure ? t.home.expedition : t.home.continue}
    </Button>
  {:else if campaign !== undefined}
    <Button size="large" wide icon="play" href="/campaign/1">{t.home.start}</Button>
  {:else if hasFailed}
    <!-- The map says what is wrong, and offers to try again. -->
    <Button size="large" wide icon="play" href="/campaign">{t.home.continue}</Button>
  {:else}
    <Button size="large" wide busy>{t.common.loading}</Button>
  {/if}
</div>

<style>
  .journey {
    display: grid;
    justify-items: center;
    width: min(100%, max(22.5rem, 50vh));
    margin-bottom: 0.3rem;
    filter: drop-shadow(0 0 22px #ffb84d66);
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2.5rem;
    padding: 0.2rem 0.5rem 0.2rem 0.8rem;
    border: 2px solid var(--gold-deep);
    border-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--night);
    color: inherit;
    font-size: 0.9375rem;
    font-weight: 700;
    text-decoration: none;
    animation: fade-in 0.3s;
  }

  img {
    margin-left: 0.6rem;
  }
</style>
