<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Collection from '$lib/collection/Collection.svelte';
  import WithCampaign from '$lib/journey/WithCampaign.svelte';
</script>

<WithCampaign title={i18n.t.home.collection} scene="vault">
  {#snippet children(campaign)}<Collection {campaign} />{/snippet}
</WithCampaign>
