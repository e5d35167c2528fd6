<script lang="ts">
  import { ROUTE, stageOf } from '@raiders/engine';
  import Detour from '$lib/features/journey/Detour.svelte';
  import Level from '$lib/features/journey/level/Level.svelte';
  import WithCampaign from '$lib/features/journey/WithCampaign.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { progressAt } from '$lib/session/progress.ts';

  let { params } = $props();

  const level = $derived(ROUTE.find((number) => String(number) === params.level));
  const title = $derived(level ? t.common.level(level) : t.common.lostTitle);
  const scene = $derived(level ? stageOf(level).place : undefined);

  // Begun here, so that it loads while the player's progress does. `Level` reports a failure.
  $effect.pre(() => {
    if (level !== ROUTE[0]) import('$lib/features/journey/level/details.ts').catch(() => {});
  });
</script>

{#key level}
  <WithCampaign {title} {scene}>
    {#snippet children(campaign, refresh)}
      {#if level && progressAt(campaign, level)?.unlocked}
        <Level number={level} {campaign} {refresh} />
      {:else}
        <Detour
          {title}
          {scene}
          text={level ? undefined : t.campaign.unknown}
          next={campaign.next}
        />
      {/if}
    {/snippet}
  </WithCampaign>
{/key}
