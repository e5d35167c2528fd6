<!-- @component Where an expedition stands. -->
<script lang="ts">
  import { linkMsOf } from '@raiders/engine';
  import { formatDuration, type ExpeditionView } from '@raiders/protocol';
  import { formatGain } from '$lib/common/expedition/texts.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Stats from '$lib/kit/Stats.svelte';

  let { expedition }: { expedition: ExpeditionView } = $props();

  const { depth, score, bankMs, relaxed, over, open, unranked } = $derived(expedition);
  const hasBank = $derived(!relaxed && !over && !open);
</script>

<Stats
  box="all"
  stats={[
    [t.expedition.figures.depth, formatNumber(depth)],
    hasBank && [t.expedition.figures.bank, formatDuration(bankMs + 999)],
    hasBank && [t.expedition.figures.link, formatGain(linkMsOf(expedition), false)],
    [t.expedition.figures.score, formatNumber(score)],
  ]}
/>
{#if unranked && !relaxed}<p class="muted">
    {t.expedition.unranked.because}
    {t.standing.unranked[unranked]}
  </p>{/if}
