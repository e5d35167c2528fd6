<!-- @component Where an expedition stands. -->
<script lang="ts">
  import { formatDuration, formatNumber } from '$lib/i18n/format.ts';
  import { linkMsOf } from '@raiders/engine';
  import type { ExpeditionView } from '@raiders/protocol';
  import { formatGain, words } from './words.ts';

  let { expedition }: { expedition: ExpeditionView } = $props();

  const t = $derived(words.t);
  const { depth, score, bankMs, relaxed, over, open, unranked } = $derived(expedition);
  const figures = $derived([
    [t.figures.depth, formatNumber(depth)],
    ...(relaxed || over || open
      ? []
      : [
          [t.figures.bank, formatDuration(bankMs + 999)],
          [t.figures.link, formatGain(linkMsOf(expedition), false)],
        ]),
    [t.figures.score, formatNumber(score)],
  ]);
</script>

<dl class="well">
  {#each figures as [name, value] (name)}
    <div>
      <dt class="muted">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
{#if unranked && !relaxed}<p class="muted">{t.unranked[unranked]}</p>{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.2rem 0.4rem;
    padding: 0.35rem 0.2rem;
    text-align: center;
  }
  dt {
    font-size: 0.75rem;
  }
  dd {
    font-size: 1.15rem;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
</style>
