<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Detour from '$lib/journey/Detour.svelte';
  import Level from '$lib/journey/Level.svelte';
  import { progressAt } from '$lib/journey/progress.ts';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';
  import { LEVELS, stageOf } from '@raiders/engine';

  let { params } = $props();

  const level = $derived(LEVELS.find(({ number }) => String(number) === params.level));
  const title = $derived(level ? i18n.t.common.level(level.number) : i18n.t.common.lostTitle);
  const scene = $derived(level && stageOf(level).place);
</script>

{#key level}
  <WithCampaign {title} {scene}>
    {#snippet children(campaign, refresh)}
      {#if level && progressAt(campaign, level)?.unlocked}
        <Level {level} {campaign} {refresh} />
      {:else}
        <Detour
          {title}
          {scene}
          text={level ? undefined : i18n.t.campaign.unknown}
          next={campaign.next}
        />
      {/if}
    {/snippet}
  </WithCampaign>
{/key}
