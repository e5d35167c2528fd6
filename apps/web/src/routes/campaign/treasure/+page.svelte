<script lang="ts">
  import Detour from '$lib/features/journey/Detour.svelte';
  import Treasure from '$lib/features/journey/treasure/Treasure.svelte';
  import WithCampaign from '$lib/features/journey/WithCampaign.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  const title = $derived(t.journey.treasure);
</script>

<WithCampaign {title} scene="vault">
  {#snippet children(campaign)}
    {#if campaign.treasure}
      <Treasure {campaign} />
    {:else}
      <Detour {title} scene="vault" next={campaign.next} />
    {/if}
  {/snippet}
</WithCampaign>
