<!-- @component The stars won in some levels, or in all, out of those on offer. -->
<script lang="ts">
  import { ROUTE } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { MOST_STARS, starsIn } from '$lib/session/progress.ts';
  import Count from './Count.svelte';

  let { campaign, levels = ROUTE }: { campaign: CampaignView; levels?: readonly number[] } =
    $props();
</script>

<Count
  art="star"
  count={starsIn(campaign, levels)}
  most={levels.length * MOST_STARS}
  label={t.common.stars}
/>
