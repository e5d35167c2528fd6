<script lang="ts">
  import JourneyMap from '$lib/features/journey/map/JourneyMap.svelte';
  import WithCampaign from '$lib/features/journey/WithCampaign.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
</script>

<WithCampaign title={t.journey.title}>
  {#snippet children(campaign)}<JourneyMap {campaign} />{/snippet}
</WithCampaign>
