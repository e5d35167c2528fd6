<!-- @component The stars won in some levels, or in all, out of those on offer. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { LEVELS, type Level } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { MOST_STARS, starsIn } from './progress.ts';

  let { campaign, levels = LEVELS }: { campaign: CampaignView; levels?: readonly Level[] } =
    $props();

  const count = $derived(starsIn(campaign, levels));
  const most = $derived(levels.length * MOST_STARS);
</script>

<b role="img" aria-label={i18n.t.common.stars(count, most)}>
  <img src="/art/star.svg" alt="" />{count}/{most}
</b>

<style>
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    line-height: 1.2;
  }
  img {
    width: 1.2em;
    height: 1.2em;
  }
</style>
