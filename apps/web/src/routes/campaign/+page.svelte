<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import JourneyMap from '$lib/journey/JourneyMap.svelte';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';
</script>

<WithCampaign title={i18n.t.campaign.title}>
  {#snippet children(campaign)}<JourneyMap {campaign} />{/snippet}
</WithCampaign>
