<!-- @component Why a pair does not link: a cross on each blocker, or its three turns counted. -->
<script lang="ts">
  import type { Miss } from '@raiders/engine';
  import { routeOf, spotOf, type Display } from './display.ts';
  import Line from './Line.svelte';

  let { miss, display }: { miss: Miss; display: Display } = $props();

  const route = $derived(routeOf(display, miss.path));
</script>

<Line kind="miss" {route} />
{#each miss.blockers.map((cell) => ({ cell, ...spotOf(display, cell) })) as { cell, x, y } (cell)}
  <svg data-blocker={cell} viewBox="0 0 10 10" style="left: {x}em; top: {y}em">
    <rect x=".4" y=".4" width="9.2" height="9.2" rx="1.4" />
    <path d="M3.3 3.3l3.4 3.4m0-3.4L3.3 6.7" />
  </svg>
{:else}
  {#each route.slice(1, -1) as { x, y }, turn (turn)}
    <b class={{ extra: turn === 2 }} style:--x={x} style:--y={y}>{turn + 1}</b>
  {/each}
{/each}

<style>
  svg {
    position: absolute;
    width: 1em;
    height: 1em;
    margin: -0.5em;
  }
  rect {
    fill: #d3202f80;
    stroke: #ff4b4b;
    stroke-width: 0.7;
  }
  path {
    stroke: #fff;
    stroke-width: 1;
    stroke-linecap: round;
  }
  b {
    position: absolute;
    left: calc(var(--x) * var(--tile));
    top: calc(var(--y) * var(--tile));
    width: 1.45em;
    translate: -50% -50%;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 0 2px #140c28;
    color: #1b1440;
    font-size: max(12px, 0.28em);
    line-height: 1.45;
    text-align: center;
  }
  .extra {
    scale: 1.25;
    background: #d3202f;
    box-shadow: 0 0 0 2px #fff;
    color: #fff;
  }
</style>
