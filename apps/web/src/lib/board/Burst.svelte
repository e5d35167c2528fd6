<!-- @component A pair leaving the board: its link line or the bomb's blast, sparkles and points. -->
<script lang="ts">
  import type { Change } from './change.ts';
  import { routeOf, spotOf, type Layout } from './layout.ts';
  import Line from './Line.svelte';

  let { change, layout }: { change: Change; layout: Layout } = $props();

  const spots = $derived(change.taken?.map((cell) => spotOf(layout, cell)) ?? []);
  const last = $derived(spots.at(-1));
</script>

{#if change.path}
  <div class="fade"><Line kind="link" route={routeOf(layout, change.path)} /></div>
{/if}
{#each spots as { x, y }, end (end)}
  <div class={change.path ? 'flash' : 'blast'} style="left: {x}em; top: {y}em"></div>
  <svg
    class="sparks"
    viewBox="-50 -50 100 100"
    style="left: {x}em; top: {y}em; rotate: {x * 70}deg"
  >
    <path
      fill="#fff"
      d="M0-48l2 8 8 2-8 2-2 8-2-8-8-2 8-2zM34 10l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM-32 11l2 8 8 2-8 2-2 8-2-8-8-2 8-2z"
    />
    <path
      fill="#ffd45e"
      d="M28-27l4 7-4 7-4-7zM2 30l4 7-4 7-4-7zM-31-26l4 7-4 7-4-7zM14-4l3 4-3 4-3-4zM-11-17l2 3-2 3-2-3zM-8 14l2 3-2 3-2-3z"
    />
  </svg>
{/each}
{#if last && change.points > 0}
  <b
    style="--x: {Math.max(0.8, Math.min(last.x, layout.cols - 0.8))}; --y: {Math.max(0.9, last.y)}"
  >
    +{change.points}
  </b>
{/if}

<style>
  .fade,
  .flash,
  .blast,
  .sparks,
  b {
    position: absolute;
    opacity: 0;
  }
  .fade {
    animation: fade 0.36s ease-in;
  }
  .flash,
  .blast,
  .sparks {
    width: var(--size);
    height: var(--size);
    margin: calc(var(--size) / -2);
    animation: burst var(--time) cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .flash {
    --size: 1.7em;
    --time: 0.34s;
    background: radial-gradient(closest-side, #fff 15%, var(--glow) 35%, transparent);
  }
  .blast {
    --size: 3.8em;
    --time: 0.6s;
    background: radial-gradient(
      closest-side,
      #fff 15%,
      #ffd45e 35%,
      #f0562b 60%,
      #f0562b33 80%,
      #ffe9b0 92%,
      transparent
    );
  }
  .sparks {
    --size: 2.4em;
    --time: 0.6s;
  }
  b {
    left: calc(var(--x) * var(--tile));
    top: calc(var(--y) * var(--tile));
    translate: -50% -50%;
    color: #ffe58a;
    font-size: max(16px, 0.46em);
    font-weight: 900;
    -webkit-text-stroke: 0.22em #47200a;
    paint-order: stroke;
    animation: rise 0.75s ease-out;
  }
  @keyframes fade {
    0%,
    65% {
      opacity: 1;
    }
  }
  @keyframes burst {
    0% {
      transform: scale(0.35);
      opacity: 1;
    }
    55% {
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
  @media (prefers-reduced-motion: reduce) {
    /* The line says what was linked, so it stays, without motion, until it is removed. */
    .fade {
      opacity: 1;
    }
    .fade,
    .flash,
    .blast,
    .sparks,
    b {
      animation: none;
    }
  }
</style>
