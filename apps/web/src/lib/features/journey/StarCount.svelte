<!-- @component The stars won in some levels, or in all, out of those on offer. -->
<script lang="ts">
  import { LEVELS, type Level } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { MOST_STARS, starsIn } from '$lib/session/progress.ts';

  let { campaign, levels = LEVELS }: { campaign: CampaignView; levels?: readonly Level[] } =
    $props();

  const count = $derived(starsIn(campaign, levels));
  const most = $derived(levels.length * MOST_STARS);
</script>

<b role="img" aria-label={t.common.stars(count, most)}>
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
