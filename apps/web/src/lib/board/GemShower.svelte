<!-- @component A fountain of gems from the middle of its positioned parent. It plays once. -->
<script lang="ts">
  import type { Tile } from '@raiders/engine';
  import { gemImage } from './gems/art.ts';

  /** The gems leave over `seconds`, after `delay` seconds. */
  interface Props {
    gems: readonly Tile[];
    count: number;
    seconds: number;
    delay?: number;
  }
  let { gems, count, seconds, delay = 0 }: Props = $props();

  /** A number from 0 to 1 for each index, evenly spread but with no visible pattern. */
  const scatter = (index: number, root: number) => (index * Math.sqrt(root)) % 1;
</script>

<div>
  {#each { length: count }, index}
    <img
      src={gemImage(gems[index % gems.length] ?? 1)}
      alt=""
      style:--across={scatter(index, 2) * 2 - 1}
      style:--up={scatter(index, 3)}
      style:animation-delay="{delay + (index / count) * seconds}s"
    />
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    inset: 50%;
    pointer-events: none;
  }
  img {
    position: absolute;
    width: calc(1.5rem + var(--up) * 1.5rem);
    margin: -1rem;
    visibility: hidden;
    animation-name: fly, arc;
    animation-duration: 1.9s;
    animation-timing-function: linear;
  }
  @keyframes fly {
    from {
      visibility: visible;
    }
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: calc(var(--across) * min(75vw, 34rem));
    }
  }
  @keyframes arc {
    from {
      transform: scale(0.3);
      animation-timing-function: cubic-bezier(0.3, 0.7, 0.6, 1);
    }
    35% {
      transform: translateY(calc(-8vh - var(--up) * 26vh)) rotate(calc(var(--across) * 120deg));
      animation-timing-function: cubic-bezier(0.4, 0, 0.7, 0.3);
    }
    to {
      transform: translateY(55vh) rotate(calc(var(--across) * 400deg));
    }
  }
  :global(.calm) div {
    display: none;
  }
</style>
