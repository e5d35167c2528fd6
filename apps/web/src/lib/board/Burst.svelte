<!-- @component A pair leaving the board: its link line or the bomb's blast, sparkles and points. All grow with the combo, and most for the last pair. -->
<script lang="ts">
  import { LINK_POINTS, type Change } from '@raiders/engine';
  import { routeOf, spotOf, type Display } from './display.ts';
  import Line from './Line.svelte';

  interface Props {
    change: Pick<Change, 'taken' | 'path' | 'points'>;
    final: boolean;
    display: Display;
  }
  let { change, final, display }: Props = $props();

  /** The combo's multiplier, and at least 9 for the last pair. Past 14 it would hide the board. */
  const intensity = $derived(Math.min(14, Math.max(final ? 9 : 1, change.points / LINK_POINTS)));

  const spots = $derived(change.taken?.map((cell) => spotOf(display, cell)) ?? []);
  const last = $derived(spots.at(-1));
</script>

{#if change.path}<Line kind="link" route={routeOf(display, change.path)} {intensity} brief />{/if}
{#each spots as { x, y }, end (end)}
  <div
    class={{ blast: !change.path, hot: intensity > 2 }}
    style="left: {x}em; top: {y}em; rotate: {x * 70}deg; --intensity: {intensity}"
  ></div>
{/each}
{#if last && change.points > 0}
  <b
    style:--intensity={final ? 5 : intensity}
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
      var(--sparks, url(./sparks/plain.svg)),
      radial-gradient(closest-side, #fff 8%, var(--trail, var(--glow)) 18%, transparent 55%);
    opacity: 0;
    scale: calc(0.82 + var(--intensity) * 0.14);
    animation: burst 0.5s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .hot {
    --glow: hsl(calc(62 - var(--intensity) * 5) 100% 62%);
    background:
      var(--sparks, url(./sparks/plain.svg)),
      radial-gradient(
        closest-side,
        #fff 10%,
        var(--glow) 22%,
        #0000 55% 82%,
        var(--glow) 92%,
        #fff 95%,
        #0000
      );
  }
  .blast {
    scale: 1.7;
    background:
      url(./sparks/plain.svg),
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
    color: hsl(calc(56 - var(--intensity) * 6) 100% 72%);
    /* Scaled, since each new size of a font has to be loaded and shaped. */
    scale: calc(0.9 + var(--intensity) * 0.1);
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
