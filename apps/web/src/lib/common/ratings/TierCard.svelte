<!-- @component A rating with its tier, and how far off the next tier is. -->
<script lang="ts">
  import { TIER_FLOORS, tierOf } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import TierEmblem from './TierEmblem.svelte';

  interface Props {
    rating: number;
    /** What the last race added. */
    change?: number;
    note?: string;
  }
  let { rating, change, note }: Props = $props();

  const tier = $derived(tierOf(rating));
  const [floor = 0, next] = $derived(TIER_FLOORS.slice(tier));
</script>

<div class="well card">
  <TierEmblem {rating} size={68} />
  <div>
    <p class="figures">
      <span class="sr-only">{t.rating.rating}</span>
      <b translate="no">{rating}</b>
      {#if change !== undefined}
        <b class={change < 0 ? 'down' : 'up'}>{change < 0 ? '−' : '+'}{Math.abs(change)}</b>
      {/if}
    </p>
    <strong>{t.gems.families[tier]}</strong>
    {#if next}
      <span class="track"><i style:width="{(100 * (rating - floor)) / (next - floor)}%"></i></span>
    {/if}
    <small class="muted">
      {next ? t.rating.toNext(next - rating, t.gems.families[tier + 1] ?? '') : t.rating.top}
    </small>
    {#if note}<small class="muted">{note}</small>{/if}
  </div>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    line-height: 1.25;
    text-align: left;
  }
  .card div {
    display: grid;
    flex: 1;
  }
  b {
    color: var(--accent);
    font: 700 1.7rem/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }
  .up,
  .down {
    display: inline-block;
    color: var(--good);
    font-size: 1.2rem;
    animation: pop-in 0.4s 0.3s var(--spring) backwards;
  }
  .down {
    color: var(--bad);
  }
  .track {
    height: 0.6rem;
    margin-block: 0.2rem;
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: 1rem;
    background: var(--night);
    forced-color-adjust: none;
  }
  i {
    display: block;
    height: 100%;
    background: var(--gold);
  }
</style>
