<script lang="ts">
  import Collection from '$lib/features/collection/Collection.svelte';
  import WithCampaign from '$lib/features/journey/WithCampaign.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
</script>

<WithCampaign title={t.home.collection} scene="vault">
  {#snippet children(campaign)}<Collection {campaign} />{/snippet}
</WithCampaign>
