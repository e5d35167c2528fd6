<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Detour from '$lib/journey/Detour.svelte';
  import Ending from '$lib/journey/Ending.svelte';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';

  const title = $derived(i18n.t.campaign.treasure);
</script>

<WithCampaign {title} scene="vault">
  {#snippet children(campaign)}
    {#if campaign.treasure}
      <Ending {campaign} />
    {:else}
      <Detour {title} scene="vault" next={campaign.next} />
    {/if}
  {/snippet}
</WithCampaign>
