<!-- @component A pair leaving the board: its link line or the bomb's blast, sparkles and points. -->
<script lang="ts">
  import type { Change } from '@raiders/engine';
  import { routeOf, spotOf, type Display } from './display.ts';
  import Line from './Line.svelte';

  let { change, display }: { change: Change; display: Display } = $props();

  const spots = $derived(change.taken?.map((cell) => spotOf(display, cell)) ?? []);
  const last = $derived(spots.at(-1));
</script>

{#if change.path}<Line kind="link" route={routeOf(display, change.path)} brief />{/if}
{#each spots as { x, y }, end (end)}
  <div class={{ blast: !change.path }} style="left: {x}em; top: {y}em; rotate: {x * 70}deg"></div>
{/each}
{#if last && change.points > 0}
  <b
    style:--x={Math.max(0.8, Math.min(last.x, display.cols - 0.8))}
    style:--y={Math.max(0.9, last.y)}
  >
    +{change.points}
  </b>
{/if}

<style>
  div {
    position: absolute;
    width: 2.4em;
    height: 2.4em;
    margin: -1.2em;
    background:
      url(./sparks.svg), radial-gradient(closest-side, #fff 8%, var(--glow) 18%, transparent 55%);
    opacity: 0;
    animation: burst 0.5s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .blast {
    scale: 1.7;
    background:
      url(./sparks.svg),
      radial-gradient(
        closest-side,
        #fff 15%,
        #ffd45e 35%,
        #f0562b 60%,
        #f0562b33 80%,
        #ffe9b0 92%,
        transparent
      );
    animation-duration: 0.7s;
  }
  b {
    position: absolute;
    left: calc(var(--x) * var(--tile));
    top: calc(var(--y) * var(--tile));
    translate: -50% -50%;
    color: #ffe58a;
    font-size: max(18px, 0.5em);
    font-weight: 900;
    -webkit-text-stroke: 0.22em #47200a;
    paint-order: stroke;
    opacity: 0;
    animation: rise 0.75s ease-out;
  }
  @keyframes burst {
    0% {
      transform: scale(0.35);
      opacity: 1;
    }
    35% {
      opacity: 1;
    }
  }
  @keyframes rise {
    0% {
      transform: scale(0.6);
      opacity: 1;
    }
    60% {
      transform: translateY(-90%) scale(1.05);
      opacity: 1;
    }
    100% {
      transform: translateY(-130%);
    }
  }
</style>
