<!-- @component The player's gems, looks and achievements. The tab is in the URL. -->
<script lang="ts">
  import { Award, JOURNEY_GOALS, type CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { serverNow } from '$lib/kit/clock.svelte.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { fetchAwards } from '$lib/session/awards/check.ts';
  import { starsIn } from '$lib/session/progress.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Achievements from './Achievements.svelte';
  import Gems from './Gems.svelte';
  import Wardrobe from './Wardrobe.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const TABS = ['gems', 'looks', 'achievements'] as const;

  const tab = $derived(TABS.find((one) => one === page.url.searchParams.get('tab')) ?? 'gems');
  const show = (next: string) =>
    goto(`?tab=${next}`, { replaceState: true, keepFocus: true, noScroll: true });

  /** Offline, the awards are as the server last sent them, and the journey may be further on. */
  function withJourney(award: Award): Award {
    const { goal, starsEach } = JOURNEY_GOALS[award.name] ?? {};
    if (!goal || award.earnedAt) return award;
    const reached = starsEach
      ? campaign.levels.filter(({ stars }) => stars >= starsEach).length
      : starsIn(campaign);
    const progress = Math.min(goal, Math.max(award.progress, reached));
    return { ...award, progress, earnedAt: progress === goal ? serverNow() : null };
  }

  const load = () => untrack(() => session.device?.loadAwards() ?? fetchAwards());
</script>

<Page title={t.home.collection} art="collection" scene="vault" back="/campaign" width="72rem">
  <div class="tabs">
    <Choice
      label={t.home.collection}
      hideLabel
      options={TABS.map((value) => ({ value, label: t.collection.tabs[value] }))}
      value={tab}
      onchange={show}
    />
  </div>
  {#if tab === 'gems'}
    <Gems {campaign} />
  {:else}
    <Fetched {load}>
      {#snippet children(known)}
        {const awards = $derived(known.map(withJourney))}
        {#if tab === 'looks'}<Wardrobe {awards} />{:else}<Achievements {awards} />{/if}
      {/snippet}
    </Fetched>
  {/if}
</Page>

<style>
  .tabs {
    --well: var(--night);
    justify-self: center;
    width: min(100%, 26rem);
  }
</style>
