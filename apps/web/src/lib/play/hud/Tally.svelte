<!-- @component The title, the score, and the combo with the time that is left to extend it. -->
<script lang="ts">
  import {
    comboAt,
    comboWindowOf,
    multiplierIn,
    rulebookOf,
    scoreOf,
    type Game,
  } from '@raiders/engine';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { title, game, at }: { title: string; game: Game; at: number } = $props();

  const combo = $derived(game.pairsLeft > 0 ? comboAt(game, at) : 0);
  const multiplier = $derived(multiplierIn(rulebookOf(game.rules), combo));
  const comboTimeLeft = $derived(
    Math.min(1, 1 - (at - game.lastLinkAt) / comboWindowOf(game.rules)),
  );
</script>

<div class="tally">
  <p class="title" aria-hidden="true">{title}</p>
  <p class="score">
    <span class="sr-only">{t.play.score}</span>
    <b data-score translate="no">{formatNumber(scoreOf(game).total)}</b>
  </p>
  {#if combo > 0}
    <p class="combo" style:--intensity={multiplier}>
      <span class="count">{t.play.combo} {combo}</span>
      {#key combo}<b>×{multiplier}</b>{/key}
      <i style:scale="{comboTimeLeft} 1"></i>
    </p>
  {/if}
</div>

<style>
  .tally {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 'title combo' auto 'score combo' auto / minmax(0, 1fr) auto;
    align-content: center;
    min-width: 0;
    height: 2.75em;
    padding: 0 0.5em 0 0.7em;
    border: 2px solid var(--gold-deep);
    border-radius: 0.8em;
    background: linear-gradient(var(--night-light), var(--night-deep));
    box-shadow: inset 0 1px 0 #fff3;
    contain: strict;
    line-height: 1.1;
    white-space: nowrap;
  }
  .title {
    grid-area: title;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
  .score {
    grid-area: score;
    color: var(--gold-light);
    font: 1.35em/1 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .combo {
    display: grid;
    grid-area: combo;
    justify-items: center;
    min-width: 2.8em;
    color: hsl(calc(58 - var(--intensity) * 8) 100% 70%);
    font-weight: 800;
    line-height: 1;
  }
  .count {
    font-size: 0.65em;
  }
  .combo b {
    font-size: 1.2em;
    font-style: italic;
    font-weight: 900;
    animation: bump 0.3s var(--spring);
  }
  i {
    width: 100%;
    height: 0.22em;
    border-radius: 1em;
    background: currentColor;
    transform-origin: left;
    will-change: scale;
  }
  @keyframes bump {
    from {
      scale: 1.9;
    }
  }
  @media (forced-colors: active) {
    i {
      background: CanvasText;
    }
  }
</style>
