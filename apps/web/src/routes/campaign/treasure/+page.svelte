<script lang="ts">
  import Detour from '$lib/journey/Detour.svelte';
  import Ending from '$lib/journey/Ending.svelte';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';
  import { words } from '$lib/journey/words.ts';

  const title = $derived(words.t.treasure);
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
