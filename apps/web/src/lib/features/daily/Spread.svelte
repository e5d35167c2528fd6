<!-- @component The day's scores as bars, with the player's own marked. -->
<script lang="ts">
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import type { Placing } from './day.ts';

  let { placing }: { placing: Placing } = $props();

  const { bands, mine, step, beaten, players } = $derived(placing);
  const most = $derived(Math.max(...bands));
</script>

<figure>
  <div class="bars" role="img" aria-label={t.daily.spread(formatNumber(players))}>
    {#each bands as count, band (band)}
      <i class={{ mine: band === mine }} style:height={count ? `${8 + (92 * count) / most}%` : 0}>
        {#if band === mine}<b>{t.common.you}</b>{/if}
      </i>
    {/each}
  </div>
  <figcaption class="muted">
    <span aria-hidden="true">0</span>
    {#if beaten}<strong>{t.daily.beaten(beaten)}</strong>{/if}
    <span aria-hidden="true">{formatNumber(bands.length * step)}</span>
  </figcaption>
</figure>

<style>
  .bars {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 6rem;
    padding-top: 1.5rem;
    border-bottom: 2px solid var(--gold-deep);
    forced-color-adjust: none;
  }
  i {
    position: relative;
    flex: 1;
    border-radius: 4px 4px 0 0;
    background: linear-gradient(#e8b653, #c98f3a);
  }
  .mine {
    background: linear-gradient(#e0483f, #a31f24);
  }
  b {
    position: absolute;
    bottom: calc(100% + 3px);
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: #a31f24;
    color: #fff;
    font-size: 0.8rem;
    font-style: normal;
    white-space: nowrap;
    translate: -50%;
  }
  figcaption {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
    font-size: 0.8rem;
  }
  strong {
    color: var(--accent);
    font-size: 0.9375rem;
  }
</style>
