<!-- @component The frame and bed of a board, in the colours of its place. Inside it, 1em is a tile. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import type { Snippet } from 'svelte';
  import { FRAME_PX, GUTTER } from './display.ts';
  import { PLACES } from './places.ts';

  interface Props {
    place: Place;
    /** The side of a tile, in pixels. */
    tile: number;
    stretch?: number;
    /** Glows red, for an armed bomb. */
    alarmed?: boolean;
    /** Has the place's own ornament and rocks. */
    ornate?: boolean;
    children: Snippet;
    /** Drawn over the grid, out of reach of pointers and screen readers. */
    marks: Snippet;
  }
  let { place, tile, stretch = 1, alarmed = false, ornate, children, marks }: Props = $props();
</script>

<div
  class={['frame', { alarmed }]}
  data-frame
  style:--tile="{tile}px"
  style:--tall="{Math.round(tile * stretch)}px"
  style:--rim="{FRAME_PX}px"
  style:--accent={PLACES[place].accent}
  style:--deep={PLACES[place].deep}
  style:--glow={PLACES[place].glow}
  style:--bed={ornate ? `url(/art/beds/${place}.svg)` : undefined}
  style:--rock={ornate ? `url(/art/rocks/${place}.svg)` : undefined}
  style:padding="{Math.floor(tile * GUTTER) + FRAME_PX}px"
>
  <div class="bed">
    {@render children()}
    <div class="marks" aria-hidden="true">{@render marks()}</div>
  </div>
</div>

<style>
  .frame {
    --pick: #ffb300;
    --stud: radial-gradient(
      circle,
      #fff 0 8%,
      var(--accent) 22% 38%,
      #6b4520 44% 52%,
      #f2c14e 56% 66%,
      #0000 72%
    );
    position: relative;
    border-radius: 12px;
    background: linear-gradient(
      150deg,
      #ffeaa6,
      #c98d2c 22%,
      var(--accent) 50%,
      #c98d2c 78%,
      #ffe08a
    );
    box-shadow:
      0 0 0 1px #2a1405,
      var(--frame-shadow, 0 8px 28px #000a);
    font-size: var(--tile);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    /*
     * Opts out of high-contrast themes, which would remove the background and the selection ring.
     */
    forced-color-adjust: none;
  }
  .alarmed {
    --pick: #ff3b2f;
    box-shadow:
      0 0 0 2px #ff3b2f,
      0 0 26px 8px #ff3b2f;
  }
  .frame::before,
  .frame::after {
    content: '';
    position: absolute;
    pointer-events: none;
  }
  .frame::before {
    inset: var(--rim);
    border-radius: 8px;
    /* The negative stop leaves a sixth of the accent colour at the centre. */
    background:
      var(--bed, none) center / 2em,
      radial-gradient(var(--accent) -420%, var(--deep) 80%);
    box-shadow:
      0 0 0 1px #4a2a0c,
      inset 0 2px 12px #000c;
  }
  .frame::after {
    inset: -2px;
    background:
      var(--stud) 0 0,
      var(--stud) 100% 0,
      var(--stud) 0 100%,
      var(--stud) 100% 100%;
    background-size: max(13px, 0.3em) max(13px, 0.3em);
    background-repeat: no-repeat;
  }
  .bed {
    position: relative;
    z-index: 1;
    background: radial-gradient(circle, #ffffff1c 0.035em, #0000 0.05em) 0 0 / 1em var(--tall);
  }
  .marks {
    position: absolute;
    inset: 0;
    contain: layout size;
    pointer-events: none;
    will-change: transform;
  }
</style>
