<script lang="ts">
  import JourneyMap from '$lib/journey/JourneyMap.svelte';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';
  import { words } from '$lib/journey/words.ts';
</script>

<WithCampaign title={words.t.title}>
  {#snippet children(campaign)}<JourneyMap {campaign} />{/snippet}
</WithCampaign>
