<!-- @component A route over the grid: a link's glow, or the dashes of a hint or a miss. -->
<script lang="ts">
  import type { Spot } from './display.ts';

  interface Props {
    route: readonly Spot[];
    kind: 'link' | 'hint' | 'miss';
    /** Glows and fades. */
    brief?: boolean;
    /** From 1. The higher it is, the bolder a link is drawn. */
    intensity?: number;
  }
  let { route, kind, brief = false, intensity = 1 }: Props = $props();

  const points = $derived(route.map(({ x, y }) => `${x},${y}`).join(' '));
  // The SVG is only as large as its route, so that the fading layer is small.
  const box = $derived.by(() => {
    const [xs, ys] = [route.map(({ x }) => x), route.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - 0.15, Math.min(...ys) - 0.15];
    return { x, y, width: Math.max(...xs) + 0.15 - x, height: Math.max(...ys) + 0.15 - y };
  });
</script>

<svg
  class={[kind, { brief }]}
  data-line={kind}
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  style="left: {box.x}em; top: {box.y}em; width: {box.width}em; height: {box.height}em"
>
  <polyline class="halo" {points} />
  <polyline class="body" {points} style:--intensity={Math.min(intensity, 5)} />
  {#if kind === 'link'}<polyline class="core" {points} />{/if}
</svg>

<style>
  svg {
    position: absolute;
    max-width: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .link .halo {
    stroke: var(--trail-halo, var(--accent));
    stroke-width: 0.3;
    opacity: 0.55;
  }
  .link .body {
    stroke: var(--trail, var(--glow));
    stroke-width: calc(0.11px + var(--intensity) * 0.03px);
  }
  .core {
    stroke: var(--trail-core, #fff);
    stroke-width: var(--trail-beads, 0.06);
    stroke-dasharray: var(--trail-dashes);
  }
  .hint,
  .miss {
    stroke-dasharray: 0.01 0.2;
  }
  :is(.hint, .miss) .halo {
    stroke: #140c28;
    stroke-width: 0.16;
  }
  :is(.hint, .miss) .body {
    stroke: #8feeff;
    stroke-width: 0.11;
  }
  .miss .body {
    stroke: #ff7a70;
  }
  :global(:root:not(.calm)) .brief {
    animation: fade 0.14s 0.24s forwards;
  }
  @keyframes fade {
    to {
      opacity: 0;
    }
  }
</style>
