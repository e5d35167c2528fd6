<!-- @component A hand that taps at a tile, for the coach. -->
<script lang="ts">
  import type { Spot } from './display.ts';

  let { x, y }: Spot = $props();
</script>

<div style="transform: translate({x - 0.15}em, {y + 0.05}em)">
  <svg viewBox="0 0 48 52">
    <path
      d="M12 7a4.5 4.5 0 0 1 9 0v12c3-3 8-1 8 2 3-2 8-1 8 3 4-2 8 0 8 4v7c0 5-3 7-4 10H18C14 40 7 35 4 29c-2-5 4-7 8 0z"
      fill="#fffaf0"
    />
    <path d="M21 19v7m8-5v6m8-3v5" />
    <rect x="16" y="43" width="27" height="7" rx="2" fill="#c8372d" />
  </svg>
</div>

<style>
  div {
    position: absolute;
    transition: transform 0.3s ease-out;
  }
  svg {
    display: block;
    width: 0.8em;
    max-width: none;
    stroke: #47200a;
    stroke-width: 2.4;
    stroke-linejoin: round;
    stroke-linecap: round;
    animation: tap 0.55s ease-in-out infinite alternate;
  }
  @keyframes tap {
    to {
      transform: translate(0.08em, 0.16em) scale(1.08);
    }
  }
  :global(.calm) svg {
    animation: none;
  }
</style>
