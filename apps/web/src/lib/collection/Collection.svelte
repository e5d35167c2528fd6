<!-- @component All that the player has found and earned. The address names the part in view. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { CampaignView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Achievements from './Achievements.svelte';
  import { fetchAwards } from './check.ts';
  import Gems from './Gems.svelte';
  import Wardrobe from './Wardrobe.svelte';
  import { words } from './words.ts';

  let { campaign }: { campaign: CampaignView } = $props();

  const TABS = ['gems', 'looks', 'achievements'] as const;

  const tab = $derived(TABS.find((one) => one === page.url.searchParams.get('tab')) ?? 'gems');
  const show = (next: string) =>
    goto(`?tab=${next}`, { replaceState: true, keepFocus: true, noScroll: true });

  const load = () => untrack(() => session.device?.loadAwards() ?? fetchAwards());
</script>

<Page title={i18n.t.home.collection} art="collection" scene="vault" back="/campaign" width="72rem">
  <div class="tabs">
    <Choice
      label={i18n.t.home.collection}
      hideLabel
      options={TABS.map((value) => ({ value, label: words.t.tabs[value] }))}
      value={tab}
      onchange={show}
    />
  </div>
  {#if tab === 'gems'}
    <Gems {campaign} />
  {:else}
    <Fetched {load}>
      {#snippet children(awards)}
        {#if tab === 'looks'}<Wardrobe {awards} />{:else}<Achievements {awards} />{/if}
      {/snippet}
    </Fetched>
  {/if}
  <div class="cluster"><Button icon="map" href="/campaign">{i18n.t.campaign.map}</Button></div>
</Page>

<style>
  .tabs {
    --well: var(--night);
    justify-self: center;
    width: min(100%, 26rem);
  }
</style>
